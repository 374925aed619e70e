/* The rules of play, as data. */
#pragma once

#include "lib/game/operator.h"

enum {
    ALL_OPERATORS = ARITHMETIC,
    CLASSIC_TARGET = 24,
    CLASSIC_SIZE = 4,
    HIGHEST_RANK = 13,
    TEN = 10
};

struct rules {
    unsigned operators;
    bool no_fractions;
    bool no_negatives;
    bool subset;
    bool closest;
    bool faces_are_ten;
};

static const struct rules presets[] = {[TF24_PRESET_CLASSIC] = {.operators = ARITHMETIC},
                                       [TF24_PRESET_COUNTDOWN] = {ARITHMETIC, .no_fractions = true,
                                                                  .no_negatives = true,
                                                                  .subset = true, .closest = true}};

static inline bool rules_are_arithmetic(const struct rules *rules)
{
    return (rules->operators & ~(unsigned)ARITHMETIC) == 0;
}

static inline bool rules_allow(const struct rules *rules, mpq_srcptr value)
{
    return !(rules->no_negatives && mpq_sgn(value) < 0) &&
           !(rules->no_fractions && !rational_is_whole(value));
}

/* For a value that the rules do not allow. */
static inline const char *rules_objection(const struct rules *rules, mpq_srcptr value)
{
    return rules->no_fractions && !rational_is_whole(value) ? "fractions" : "negatives";
}
