/* The filter for four small whole numbers: which pairs and triples can be in a solution.
 *
 * With the target as a fifth leaf, a solution has one of fifteen shapes: two pairs of leaves, and
 * one leaf between them. So a value of one pair, combined with that leaf, is a value of the other
 * pair, up to sign. Numerators and denominators stay below 2^24, where floats are exact, and equal
 * fractions then round to equal quotients. No error builds up, so no solution is lost. */
#pragma once

#include "lib/game/puzzle.h"

#include <float.h>

enum { SHAPED_HAND = 4, SHAPE_LEAVES = SHAPED_HAND + 1, LARGEST_SHAPED_NUMBER = 255 };

/* The leaves are the cards and then the target. Returns a bit for each set of cards that can be in
 * a solution, so 0 if there is none. */
unsigned shapes_find_sets(const float *leaves, bool portable);

/* The proof needs floats that are rounded at every step, as they are not on the x87. */
#if FLT_EVAL_METHOD == 0 && !defined(__FAST_MATH__)
#define SHAPES_ARE_SOUND true
#else
#define SHAPES_ARE_SOUND false
#endif

/* Returns false if the puzzle is not of that kind. */
static inline bool shapes_take_leaves(float *leaves, const struct puzzle *puzzle)
{
    bool fits = puzzle->size == SHAPED_HAND;
    for (size_t i = 0; i < SHAPE_LEAVES && fits; i++) {
        int64_t word = 0;
        fits = rational_to_word(&word,
                                i < SHAPED_HAND ? puzzle->cards[i].value : puzzle_target(puzzle),
                                LARGEST_SHAPED_NUMBER);
        leaves[i] = (float)(int32_t)word;
    }
    return fits;
}
