/* Each of the six moves at the top has a lane of its own. */
#include "lib/engine/filters/sieve.h"

#include "lib/engine/filters/vectors.h"

typedef uint32_t vector __attribute__((vector_size(32)));
typedef uint32_t half __attribute__((vector_size(16)));

struct fractions {
    vector numerator;
    vector denominator;
};

struct combinations {
    struct fractions by_move[MOVE_COUNT];
};

union halves {
    vector whole;
    half halves[2];
};

struct hits {
    vector whole;
    half halves[2]; /* used instead without AVX2 */
    bool has_avx2;
};

INLINED void spread(struct fractions *all, struct lane lane)
{
    all->numerator = (vector){0} + lane.numerator;
    all->denominator = (vector){0} + lane.denominator;
}

/* What each move needs beside `a` to make the goal. As a set, it is all that the two combine to. */
INLINED void combine(struct combinations *needs, const struct fractions *goal,
                     const struct fractions *a)
{
    const vector scaled_goal = goal->numerator * a->denominator;
    const vector scaled_a = a->numerator * goal->denominator;
    const vector common = goal->denominator * a->denominator;
    needs->by_move[A_PLUS_B] = (struct fractions){scaled_goal - scaled_a, common};
    needs->by_move[B_MINUS_A] = (struct fractions){scaled_goal + scaled_a, common};
    needs->by_move[A_MINUS_B] = (struct fractions){scaled_a - scaled_goal, common};
    needs->by_move[A_TIMES_B] = (struct fractions){scaled_goal, scaled_a};
    needs->by_move[B_OVER_A] = (struct fractions){goal->numerator * a->numerator, common};
    needs->by_move[A_OVER_B] = (struct fractions){scaled_a, scaled_goal};
}

/* Without AVX2, compilers take long over == on whole vectors, and then do it lane by lane. */
INLINED void match_one(struct hits *hits, const struct fractions *goal,
                       const struct fractions *value)
{
    const union halves left = {goal->numerator * value->denominator};
    const union halves right = {value->numerator * goal->denominator};
    if (hits->has_avx2) {
        hits->whole |= (vector)(left.whole == right.whole);
    } else {
        hits->halves[0] |= (half)(left.halves[0] == right.halves[0]);
        hits->halves[1] |= (half)(left.halves[1] == right.halves[1]);
    }
}

INLINED void match_two(struct hits *hits, const struct fractions *goal,
                       const struct combinations *pair)
{
#pragma GCC unroll 6
    for (size_t move = 0; move < MOVE_COUNT; move++)
        match_one(hits, goal, &pair->by_move[move]);
}

/* The goal from a value and one of a pair's combinations. */
INLINED void match_beside_pair(struct hits *hits, const struct fractions *goal,
                               const struct fractions *value, const struct combinations *pair)
{
    struct combinations needs;
    combine(&needs, goal, value);
#pragma GCC unroll 6
    for (size_t move = 0; move < MOVE_COUNT; move++)
        match_two(hits, &needs.by_move[move], pair);
}

INLINED void match_three(struct hits *hits, const struct fractions *goal,
                         const struct fractions *cards)
{
#pragma GCC unroll 3
    for (size_t last = 0; last < 3; last++) {
        struct combinations pair;
        combine(&pair, &cards[(last + 1) % 3], &cards[(last + 2) % 3]);
        match_beside_pair(hits, goal, &cards[last], &pair);
    }
}

INLINED void match_four(struct hits *hits, const struct fractions *goal,
                        const struct fractions *cards)
{
    /* The first pair, then the two cards that are left. */
    static const uint8_t orders[6][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2},
                                         {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        const uint8_t *order = orders[i];
        struct combinations pair;
        struct combinations others;
        combine(&pair, &cards[order[0]], &cards[order[1]]);
        for (size_t last = 2; last < 4; last++) {
            combine(&others, goal, &cards[order[last]]);
            for (size_t move = 0; move < MOVE_COUNT; move++)
                match_beside_pair(hits, &others.by_move[move], &cards[order[5 - last]], &pair);
        }
        if (order[0] == 0) {
            combine(&others, &cards[order[2]], &cards[order[3]]);
            for (size_t move = 0; move < MOVE_COUNT; move++)
                match_beside_pair(hits, goal, &others.by_move[move], &pair);
        }
    }
}

/* As combine, but with each move in a lane of its own. */
INLINED void combine_in_lanes(struct fractions *needs, const struct fractions *goal,
                              const struct fractions *a)
{
    static const vector lane_numbers = {0, 1, 2, 3, 4, 5, 5, 5};
    struct combinations combinations;
    combine(&combinations, goal, a);
    *needs = (struct fractions){0};
#pragma GCC unroll 6
    for (uint32_t move = 0; move < MOVE_COUNT; move++) {
        const vector own_lane = (vector)(lane_numbers == move);
        needs->numerator |= combinations.by_move[move].numerator & own_lane;
        needs->denominator |= combinations.by_move[move].denominator & own_lane;
    }
}

INLINED void match_cards(struct hits *hits, const struct fractions *goal,
                         const struct fractions *cards, size_t count)
{
    struct combinations pair;
    if (count == 1) {
        match_one(hits, goal, cards);
    } else if (count == 2) {
        combine(&pair, &cards[0], &cards[1]);
        match_two(hits, goal, &pair);
    } else if (count == 3) {
        match_three(hits, goal, cards);
    } else {
        match_four(hits, goal, cards);
    }
}

/* Lane by lane, since clang 14 for WebAssembly hangs on a fold of the halves. */
INLINED unsigned moves_hit(const struct hits *hits)
{
    const vector bits =
        (hits->whole | (union halves){.halves = {hits->halves[0], hits->halves[1]}}.whole) &
        (vector){1, 2, 4, 8, 16, 32, 0, 0};
    return bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5];
}

INLINED unsigned find_moves(const struct sieve *sieve, struct lane a_lane, bool has_avx2)
{
    struct fractions goal;
    struct fractions a;
    struct fractions cards[SIEVE_LARGEST_HAND];
    spread(&goal, sieve->goal);
    spread(&a, a_lane);
#pragma GCC unroll 4
    for (size_t i = 0; i < SIEVE_LARGEST_HAND - 1; i++)
        spread(&cards[i], sieve->cards[i]);
    struct hits hits = {.has_avx2 = has_avx2};
    struct fractions needs;
    combine_in_lanes(&needs, &goal, &a);
    match_cards(&hits, &needs, cards, sieve->count);
    return moves_hit(&hits);
}

WITH_AVX2 static unsigned find_moves_avx2(const struct sieve *sieve, struct lane a)
{
    return find_moves(sieve, a, true);
}

unsigned sieve_moves(const struct sieve *sieve, struct lane a)
{
    return HAS_AVX2() && !sieve->portable ? find_moves_avx2(sieve, a) : find_moves(sieve, a, false);
}
