#include "lib/engine/filters/nearest_four.h"

#include "lib/engine/filters/exact_doubles.h"

#include <math.h>

enum { FURTHEST = 16, ALL_CARDS = (1 << SHAPED_HAND) - 1 };

struct best_so_far {
    double target;
    double distance;
    bool is_above;
    struct fraction value;
    unsigned sets;
};

static void consider(struct best_so_far *best, struct fraction value, double miss, unsigned sets)
{
    const double distance = fabs(miss) / value.below;
    if (distance < best->distance || (distance == best->distance && miss < 0 && best->is_above))
        *best = (struct best_so_far){best->target, distance, miss > 0, value, sets};
    else if (distance == best->distance && best->sets && (miss > 0) == best->is_above)
        best->sets |= sets;
}

INLINED void try_last_step(struct best_so_far *best, struct fraction a, struct fraction b,
                           unsigned sets)
{
    /* This leaves room for rounding, so that a tie too is considered. */
    const double within = best->distance * (1 + 0x1p-40);
    struct fraction made[COMBINATIONS];
    fractions_combine(made, a, b);
#pragma GCC unroll 5
    for (size_t i = 0; i < COMBINATIONS; i++) {
        const struct fraction size = {fabs(made[i].above), fabs(made[i].below)};
        const double miss = size.above - best->target * size.below;
        if (__builtin_expect(fabs(miss) <= within * size.below, 0))
            consider(best, size, miss, sets);
    }
}

/* Tries the expressions that combine this pair of cards in one step. */
static void try_pair(struct best_so_far *best, const struct fraction *cards, unsigned pair)
{
    const unsigned rest = ALL_CARDS - pair;
    const int own[] = {__builtin_ctz(pair), __builtin_ctz(pair & (pair - 1))};
    const int others[] = {__builtin_ctz(rest), __builtin_ctz(rest & (rest - 1))};
    struct fraction firsts[COMBINATIONS];
    struct fraction seconds[COMBINATIONS];
    fractions_combine(firsts, cards[own[0]], cards[own[1]]);
    for (size_t i = 0; i < COMBINATIONS; i++) {
        for (size_t third = 0; third < 2; third++) {
            fractions_combine(seconds, firsts[i], cards[others[third]]);
            for (size_t k = 0; k < COMBINATIONS; k++)
                try_last_step(best, seconds[k], cards[others[1 - third]],
                              1U << pair | 1U << (pair | 1U << others[third]));
        }
        fractions_combine(seconds, cards[others[0]], cards[others[1]]);
        for (size_t k = 0; k < COMBINATIONS && pair < rest; k++)
            try_last_step(best, firsts[i], seconds[k], 1U << pair | 1U << rest);
    }
}

unsigned nearest_four_find(const float *leaves, mpq_ptr nearest)
{
    struct best_so_far best = {leaves[SHAPED_HAND], .distance = FURTHEST};
    struct fraction cards[SHAPED_HAND];
    for (size_t i = 0; i < SHAPED_HAND; i++)
        cards[i] = (struct fraction){leaves[i], 1};
    for (unsigned pair = 1; pair < ALL_CARDS; pair++)
        if (__builtin_popcount(pair) == 2)
            try_pair(&best, cards, pair);
    if (best.sets) {
        struct word_view view;
        mpq_set(nearest,
                fraction_view(&view, (int64_t)best.value.above, (int64_t)best.value.below));
        mpq_canonicalize(nearest);
    }
    return best.sets;
}
