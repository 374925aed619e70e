/* The filter for small hands. It tries every expression on unreduced fractions that wrap modulo
 * 2^32. A true solution cross-multiplies to an identity of integers, which survives wrapping, so
 * the sieve may pass a non-solution but never drops a solution. */
#pragma once

#include "lib/game/move.h"

enum { SIEVE_LARGEST_HAND = 5 };

struct lane {
    uint32_t numerator;
    uint32_t denominator;
};

struct sieve {
    struct lane goal;
    struct lane cards[SIEVE_LARGEST_HAND];
    size_t count;
    bool portable;
};

/* The moves by which `a` and some value of the cards, four at most, may make the goal. */
unsigned sieve_moves(const struct sieve *sieve, struct lane a);

static inline struct lane lane_of(struct wrapped wrapped)
{
    return (struct lane){(uint32_t)wrapped.numerator, (uint32_t)wrapped.denominator};
}
