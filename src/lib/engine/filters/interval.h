/* The filter for the nearest value: a stretch of the number line, in doubles. Every operation
 * widens it by more than rounding can lose, so it may hold too much but never too little. */
#pragma once

#include "lib/engine/workspace/workspace.h"

#include <float.h>
#include <math.h>

/* Empty if low > high. */
struct interval {
    double low;
    double high;
};

/* A little more than an estimate and one operation on it can be out by, relatively. */
#define INTERVAL_SLACK 0x1p-49

/* Only zero is smaller than this. */
#define INTERVAL_TINY 0x1p-500

/* By the bound on heights, no value or goal then comes near the ends of the range of doubles. */
static inline bool intervals_are_sound_for(const struct question *question)
{
    enum { MOST_BITS = 480 };
    size_t bits = 0;
    for (size_t i = 0; i <= question->size; i++) {
        const mpq_srcptr number = i < question->size ? question->cards[i] : question->target;
        const size_t above = mpz_sizeinbase(mpq_numref(number), 2);
        const size_t below = mpz_sizeinbase(mpq_denref(number), 2);
        bits += LARGER(above, below) + 1;
    }
    return bits <= MOST_BITS;
}

static inline double interval_margin(double size)
{
    return fabs(size) * INTERVAL_SLACK + DBL_MIN;
}

static inline struct interval interval_between(double one, double other)
{
    const double low = SMALLER(one, other);
    const double high = LARGER(one, other);
    return (struct interval){low - interval_margin(low), high + interval_margin(high)};
}

/* Sums may cancel, so the margin goes by the terms. */
static inline struct interval interval_shift(struct interval interval, double shift)
{
    return (struct interval){
        interval.low + shift - interval_margin(fabs(interval.low) + fabs(shift)),
        interval.high + shift + interval_margin(fabs(interval.high) + fabs(shift))};
}

static inline bool interval_holds_zero(struct interval interval)
{
    return interval.low <= 0 && interval.high >= 0;
}

/* Where b must lie for the move to end within the goal. `a` is an estimate, and no divisor if 0. */
INLINED struct interval interval_undo(struct interval goal, enum move move, double a)
{
    static const struct interval everything = {-INFINITY, INFINITY};
    static const struct interval nothing = {INFINITY, -INFINITY};
    if (move == A_PLUS_B || move == B_MINUS_A)
        return interval_shift(goal, move == A_PLUS_B ? -a : a);
    if (move == A_MINUS_B)
        return interval_shift((struct interval){-goal.high, -goal.low}, a);
    if (a == 0)
        return interval_holds_zero(goal) ? everything : nothing;
    if (move == A_TIMES_B)
        return interval_between(goal.low / a, goal.high / a);
    if (move == B_OVER_A)
        return interval_between(goal.low * a, goal.high * a);
    if (goal.low < -INTERVAL_TINY && goal.high > INTERVAL_TINY)
        return everything;
    /* The quotient is no zero, so it is no nearer to zero than this. */
    if (goal.high > INTERVAL_TINY)
        return interval_between(a / LARGER(goal.low, INTERVAL_TINY), a / goal.high);
    return goal.low < -INTERVAL_TINY
               ? interval_between(a / goal.low, a / SMALLER(goal.high, -INTERVAL_TINY))
               : nothing;
}
