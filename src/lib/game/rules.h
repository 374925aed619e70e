/* The rules of play, as data. */
#pragma once

#include "lib/game/operator.h"

enum {
    ALL_OPERATORS = 2 * TF24_NEGATE - 1,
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
    bool join;
    bool points;
    bool recurring;
    bool ordered;
    bool zero_power;
    bool splits_lone_number; /* into its digits */
    int64_t max;             /* 0 for the usual bound */
};

#define USUAL_BOUND INT64_C(1000000000000000000)

/* Just + - * /, on the cards as they are, in any order. */
static inline bool rules_are_arithmetic(const struct rules *rules)
{
    return rules->operators <= ARITHMETIC && !rules->join && !rules->points && !rules->ordered;
}

/* 0 for none. */
static inline int64_t rules_bound(const struct rules *rules)
{
    return rules->max == 0 && (rules->operators & ~(unsigned)TF24_NEGATE) > ARITHMETIC ? USUAL_BOUND
                                                                                       : rules->max;
}

/* Rational steps are a limit of the search, and no rule of the game. So an answer may pass through
 * an irrational root, unless the rules have a bound or forbid fractions. */
static inline bool rules_allow_irrationals(const struct rules *rules)
{
    return rules->operators & (TF24_POWER | TF24_SQUARE_ROOT) && rules->max == 0 &&
           !rules->no_fractions;
}

static inline bool rules_bound_allows(const struct rules *rules, mpq_srcptr value)
{
    return rules_bound(rules) == 0 || rational_is_within(value, (uint64_t)rules_bound(rules));
}

/* Checks all the rules on a value except the bound. */
static inline bool rules_allow_card(const struct rules *rules, mpq_srcptr value)
{
    return !(rules->no_negatives && mpq_sgn(value) < 0) &&
           !(rules->no_fractions && !rational_is_whole(value));
}

static inline bool rules_allow(const struct rules *rules, mpq_srcptr value)
{
    return rules_allow_card(rules, value) && rules_bound_allows(rules, value);
}

static inline enum outcome rules_apply(const struct rules *rules, const struct op *op,
                                       mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    const enum outcome outcome = op->apply(result, left, right);
    return outcome == OUTCOME_ZERO_POWER && rules->zero_power ? OUTCOME_EXACT : outcome;
}
