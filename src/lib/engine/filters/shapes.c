/* Each shape has a lane of its own. */
#include "lib/engine/filters/shapes.h"

#include "lib/engine/filters/vectors.h"

#include <string.h>

enum { LANES = 16, COMBINATIONS = 5, TARGET = SHAPED_HAND, ALL_CARDS = (1 << SHAPED_HAND) - 1 };
enum { BITS_OF_INFINITY = 0x7F800000 };

typedef float reals __attribute__((vector_size(4 * LANES)));
typedef int32_t words __attribute__((vector_size(4 * LANES)));

/* The leaves of one pair, of the other, and the one between. The last shape is there twice. */
static const words shapes[SHAPE_LEAVES] = {{1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
                                           {2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3, 3},
                                           {3, 2, 2, 3, 2, 2, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1},
                                           {4, 4, 3, 4, 4, 3, 4, 4, 3, 4, 4, 2, 3, 3, 2, 2},
                                           {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4}};

struct quotient {
    reals above;
    reals below;
};

/* All that a fraction and a whole number combine to, up to sign. */
INLINED void combine(struct quotient *made, const struct quotient *fraction, const reals *whole)
{
    const reals scaled = *whole * fraction->below;
    made[0] = (struct quotient){fraction->above + scaled, fraction->below};
    made[1] = (struct quotient){fraction->above - scaled, fraction->below};
    made[2] = (struct quotient){fraction->above * *whole, fraction->below};
    made[3] = (struct quotient){fraction->above, scaled};
    made[4] = (struct quotient){scaled, fraction->above};
}

/* A hit is a sign bit, since compilers compare such wide vectors lane by lane. Zero over zero is
 * not a number, and is a hit whatever is wanted. */
INLINED void divide(words *size, words *hits, const struct quotient *quotient)
{
    *size = (words)(quotient->above / quotient->below) & INT32_MAX;
    *hits |= (int32_t)BITS_OF_INFINITY - *size;
}

INLINED void match(words *hits, const struct quotient *made, const words *wanted)
{
#pragma GCC unroll 5
    for (size_t i = 0; i < COMBINATIONS; i++) {
        words size;
        divide(&size, hits, &made[i]);
#pragma GCC unroll 5
        for (size_t k = 0; k < COMBINATIONS; k++)
            *hits |= (size ^ wanted[k]) - 1;
    }
}

#define WHERE(leaves, leaf) ((((leaves) ^ (leaf)) - 1) >> 31)

/* A pair with the target in it stands for the other three cards. */
INLINED void add_set(words *sets, const words *pair)
{
    const words cards = 1 << pair[0] | 1 << pair[1];
    *sets |= 1 << ((cards ^ WHERE(pair[1], (int32_t)TARGET)) & (int32_t)ALL_CARDS);
}

INLINED void spread(reals *lanes, const float *leaves, size_t place)
{
    words chosen = {0};
#pragma GCC unroll 5
    for (int32_t leaf = 0; leaf < SHAPE_LEAVES; leaf++) {
        int32_t bits = 0;
        memcpy(&bits, &leaves[leaf], sizeof bits);
        chosen |= bits & WHERE(shapes[place], leaf);
    }
    *lanes = (reals)chosen;
}

INLINED unsigned find_sets(const float *leaves)
{
    reals places[SHAPE_LEAVES];
#pragma GCC unroll 5
    for (size_t place = 0; place < SHAPE_LEAVES; place++)
        spread(&places[place], leaves, place);
    const reals ones = 1 - (reals){0};
    struct quotient pair[COMBINATIONS];
    struct quotient triple[COMBINATIONS];
    words wanted[COMBINATIONS];
    words hits = {0};
    combine(pair, &(struct quotient){places[0], ones}, &places[1]);
#pragma GCC unroll 5
    for (size_t i = 0; i < COMBINATIONS; i++)
        divide(&wanted[i], &hits, &pair[i]);
    combine(pair, &(struct quotient){places[2], ones}, &places[3]);
#pragma GCC unroll 5
    for (size_t i = 0; i < COMBINATIONS; i++) {
        combine(triple, &pair[i], &places[4]);
        match(&hits, triple, wanted);
    }
    words sets = {0};
    add_set(&sets, &shapes[0]);
    add_set(&sets, &shapes[2]);
    sets &= hits >> 31;
    int32_t all = 0;
    for (size_t lane = 0; lane < LANES; lane++)
        all |= sets[lane];
    return (unsigned)all;
}

WITH_AVX2 static unsigned find_sets_avx2(const float *leaves)
{
    return find_sets(leaves);
}

WITH_AVX512 static unsigned find_sets_avx512(const float *leaves)
{
    return find_sets(leaves);
}

unsigned shapes_find_sets(const float *leaves, bool portable)
{
    if (HAS_AVX512() && !portable)
        return find_sets_avx512(leaves);
    return HAS_AVX2() && !portable ? find_sets_avx2(leaves) : find_sets(leaves);
}
