/* Each shape has a lane of its own. */
#include "lib/engine/filters/shapes.h"

#include "lib/engine/filters/vectors.h"

#include <math.h>

enum { LANES = 16, COMBINATIONS = 5, TARGET = SHAPED_HAND, ALL_CARDS = (1 << SHAPED_HAND) - 1 };

/* The leaves of one pair, of the other, and the one between. The last shape is there twice. */
static const uint8_t shapes[SHAPE_LEAVES][LANES] = {
    {1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3, 3},
    {3, 2, 2, 3, 2, 2, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1},
    {4, 4, 3, 4, 4, 3, 4, 4, 3, 4, 4, 2, 3, 3, 2, 2},
    {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4}};

struct quotients {
    float above[COMBINATIONS][LANES];
    float below[COMBINATIONS][LANES];
};

/* All that a fraction and a whole number combine to, up to sign. */
INLINED void combine(struct quotients *restrict made, const float *above, const float *below,
                     const float *whole)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const float scaled = whole[lane] * below[lane];
        made->above[0][lane] = above[lane] + scaled;
        made->above[1][lane] = above[lane] - scaled;
        made->above[2][lane] = above[lane] * whole[lane];
        made->below[0][lane] = made->below[1][lane] = made->below[2][lane] = below[lane];
        made->above[3][lane] = made->below[4][lane] = above[lane];
        made->below[3][lane] = made->above[4][lane] = scaled;
    }
}

/* Zero over zero is unordered, and so it matches anything, as it should. */
INLINED void match(int32_t *restrict hits, const struct quotients *made, float wanted[][LANES])
{
    for (size_t i = 0; i < COMBINATIONS; i++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            const float value = fabsf(made->above[i][lane] / made->below[i][lane]);
            int32_t hit = -(int32_t)(value != value);
#pragma GCC unroll 5
            for (size_t k = 0; k < COMBINATIONS; k++)
                hit |= -(int32_t)(value == wanted[k][lane]);
            hits[lane] |= hit;
        }
    }
}

/* A pair with the target in it stands for the other three cards. */
static unsigned set_of(unsigned first, unsigned second)
{
    return second == TARGET ? ALL_CARDS - (1U << first) : 1U << first | 1U << second;
}

INLINED unsigned find_sets(const float *leaves)
{
    float spread[SHAPE_LEAVES][LANES];
    float ones[LANES];
#pragma GCC unroll 16
    for (size_t lane = 0; lane < LANES; lane++) {
        ones[lane] = 1;
#pragma GCC unroll 5
        for (size_t i = 0; i < SHAPE_LEAVES; i++)
            spread[i][lane] = leaves[shapes[i][lane]];
    }
    struct quotients pair;
    struct quotients triple;
    float wanted[COMBINATIONS][LANES];
    int32_t hits[LANES] = {0};
    combine(&pair, spread[0], ones, spread[1]);
    for (size_t i = 0; i < COMBINATIONS; i++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            wanted[i][lane] = fabsf(pair.above[i][lane] / pair.below[i][lane]);
            hits[lane] |= -(int32_t)(wanted[i][lane] != wanted[i][lane]);
        }
    }
    combine(&pair, spread[2], ones, spread[3]);
    for (size_t i = 0; i < COMBINATIONS; i++) {
        combine(&triple, pair.above[i], pair.below[i], spread[4]);
        match(hits, &triple, wanted);
    }
    int32_t any = 0;
    for (size_t lane = 0; lane < LANES; lane++)
        any |= hits[lane];
    unsigned sets = 0;
    for (size_t lane = 0; any && lane < LANES; lane++)
        sets |= (unsigned)hits[lane] & (1U << set_of(shapes[0][lane], shapes[1][lane]) |
                                        1U << set_of(shapes[2][lane], shapes[3][lane]));
    return sets;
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
