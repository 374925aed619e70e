/* The sequences of steps by which a person could solve a hand, and what makes each hard to see. */
#pragma once

#include "lib/engine/engine.h"

#include <math.h>

enum trait {
    /* Of the hand. */
    TRAIT_ONES,
    TRAIT_DIFFERENT_CARDS,
    TRAIT_SIZE_OF_CARDS,
    /* Of the first step. */
    TRAIT_SIZE_OF_OPENING,
    TRAIT_OPENS_WITH_FACTOR, /* of the target */
    TRAIT_OPENS_BY_ADDING,
    /* Of the steps on the way. */
    TRAIT_MAKES_ONE,
    TRAIT_DIVIDES_EQUALS,
    TRAIT_LEAVES_CARD_RANGE,
    TRAIT_MULTIPLIES_EARLY,
    TRAIT_DIVIDES,
    TRAIT_NEEDS_FRACTION,
    TRAIT_ONLY_ADDS,
    /* Of the last step. */
    TRAIT_ENDS_TIMES_CARD,
    TRAIT_ENDS_IN_SUM_OF_RESULTS,
    TRAIT_COUNT
};

/* All the orders of working through one solution that begin with the same step. */
struct approach {
    double orders;
    double traits[TRAIT_COUNT];
};

typedef void approach_visitor(void *context, const struct approach *approach);

/* Visits nothing if the puzzle has no solution. Given the weights of the traits, it merges
 * approaches, of which a wider game has millions, so that only their total rate stays true. */
tf24_error approaches_visit(struct engine *engine, const struct puzzle *puzzle,
                            const double *weights, approach_visitor *visitor, void *context);

/* How often a player stumbles on the approach. */
static inline double approach_rate(const struct approach *approach, const double *weights)
{
    double cost = 0;
    for (size_t i = 0; i < TRAIT_COUNT; i++)
        cost += weights[i] * approach->traits[i];
    return approach->orders * exp(-cost);
}
