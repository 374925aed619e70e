/* A rational in two words, which escapes to GMP when it outgrows them. Words work out only + - * /;
 * for the other operators they just rule out steps that the operator table would refuse. */
#pragma once

#include "lib/game/move.h"

#include <math.h>

/* In lowest terms, and in words whenever it fits them, so that equal values look alike. */
struct value {
    union {
        int64_t numerator;
        mpq_srcptr big;
    };
    int64_t denominator; /* 0 if it is big */
};

/* A big value points at the number. */
static inline struct value value_of(mpq_srcptr number)
{
    if (!rational_is_within(number, INT64_MAX))
        return (struct value){.big = number};
    const struct wrapped words = rational_wrap(number);
    return (struct value){{(int64_t)words.numerator}, (int64_t)words.denominator};
}

/* Returns false if there is no result. A big one is left in the scratch. */
bool value_apply_exactly(struct value *result, const struct op *op, struct value left,
                         struct value right, mpq_ptr scratch);

int value_compare(struct value first, struct value second);

/* The same, for sorting. */
int values_compare(const void *first, const void *second);

static inline mpq_srcptr value_view(struct word_view *view, struct value value)
{
    return value.denominator == 0 ? value.big
                                  : fraction_view(view, value.numerator, value.denominator);
}

static inline bool value_is(struct value value, int64_t whole)
{
    return value.denominator == 1 && value.numerator == whole;
}

static inline bool value_equal(struct value first, struct value second)
{
    return first.denominator == second.denominator &&
           (first.denominator != 0 ? first.numerator == second.numerator
                                   : mpq_equal(first.big, second.big));
}

static inline uint64_t value_hash(struct value value)
{
    return value.denominator == 0 ? rational_hash(value.big)
                                  : scramble((uint64_t)value.numerator * GOLDEN_RATIO_64 +
                                             (uint64_t)value.denominator);
}

static inline int64_t word_magnitude(int64_t word)
{
    return word < 0 ? -word : word;
}

/* Within the range of doubles, its relative error is below 2^-51. */
static inline double value_estimate(struct value value)
{
    return value.denominator == 0 ? mpq_get_d(value.big)
                                  : (double)value.numerator / (double)value.denominator;
}

static inline double value_size(struct value value)
{
    return fabs(value_estimate(value));
}

INLINED bool value_is_allowed(struct value value, const struct rules *rules)
{
    if (value.denominator == 0)
        return rules_allow(rules, value.big);
    const int64_t bound = rules_bound(rules);
    return !(rules->no_negatives && value.numerator < 0) &&
           !(rules->no_fractions && value.denominator != 1) &&
           (bound == 0 || LARGER(word_magnitude(value.numerator), value.denominator) <= bound);
}

/* Stein's algorithm, for a positive `b`. */
static inline int64_t word_gcd(int64_t a, int64_t b)
{
    if (b == 1 || (a = word_magnitude(a)) == 0)
        return b;
    const int twos = __builtin_ctzll((uint64_t)(a | b));
    a >>= __builtin_ctzll((uint64_t)a);
    do {
        b >>= __builtin_ctzll((uint64_t)b);
        const int64_t difference = b - a;
        a = SMALLER(a, b);
        b = word_magnitude(difference);
    } while (b != 0);
    return a << twos;
}

/* Returns false if words will not do. The result may not be in lowest terms. */
static inline bool words_combine(struct value *result, tf24_operator op, struct value left,
                                 struct value right)
{
    if (left.denominator == 0 || right.denominator == 0 || !(op & ARITHMETIC) ||
        (op == TF24_DIVIDE && right.numerator == 0))
        return false;
    if (op == TF24_SUBTRACT)
        right.numerator = -right.numerator;
    if (op == TF24_DIVIDE)
        right = (struct value){{right.numerator < 0 ? -right.denominator : right.denominator},
                               word_magnitude(right.numerator)};
    const bool is_sum = op & (TF24_ADD | TF24_SUBTRACT);
    int64_t above = 0;
    int64_t below = 0;
    int64_t other = 0;
    if (__builtin_mul_overflow(left.denominator, right.denominator, &below) ||
        __builtin_mul_overflow(left.numerator, is_sum ? right.denominator : right.numerator,
                               &above) ||
        (is_sum && (__builtin_mul_overflow(right.numerator, left.denominator, &other) ||
                    __builtin_add_overflow(above, other, &above))) ||
        above == INT64_MIN)
        return false;
    *result = (struct value){{above}, below};
    return true;
}

/* The same, in lowest terms. */
static inline bool words_apply(struct value *result, tf24_operator op, struct value left,
                               struct value right)
{
    if (!words_combine(result, op, left, right))
        return false;
    const bool is_reduced =
        op & (TF24_ADD | TF24_SUBTRACT) && (left.denominator == 1 || right.denominator == 1);
    const int64_t common = is_reduced ? 1 : word_gcd(result->numerator, result->denominator);
    if (common != 1)
        *result = (struct value){{result->numerator / common}, result->denominator / common};
    return true;
}

static inline bool value_apply(struct value *result, const struct op *op, struct value left,
                               struct value right, mpq_ptr scratch)
{
    return words_apply(result, op->id, left, right) ||
           value_apply_exactly(result, op, left, right, scratch);
}

/* The same, with 0^0 as the rules have it. */
static inline bool value_step(struct value *result, const struct rules *rules, const struct op *op,
                              struct value left, struct value right, mpq_ptr scratch)
{
    if (value_apply(result, op, left, right, scratch))
        return true;
    *result = (struct value){{1}, 1};
    return rules->zero_power && op->id == TF24_POWER && value_is(left, 0) && value_is(right, 0);
}

static inline bool value_move(struct value *result, enum move move, struct value a, struct value b,
                              mpq_ptr scratch)
{
    const bool swap = move_puts_b_first(move);
    return value_apply(result, move_operator(move), swap ? b : a, swap ? a : b, scratch);
}

/* What b has to be for a move to make its goal. */
enum need { NEED_IMPOSSIBLE, NEED_VALUE, NEED_ANYTHING };

static inline enum need value_undo(struct value *b, enum move move, struct value a,
                                   struct value goal, mpq_ptr scratch)
{
    if (value_is(a, 0) && move_operator(move)->priority == PRIORITY_PRODUCT)
        return value_is(goal, 0) && move != B_OVER_A ? NEED_ANYTHING : NEED_IMPOSSIBLE;
    return value_move(b, move_inverse(move), a, goal, scratch) ? NEED_VALUE : NEED_IMPOSSIBLE;
}

/* For a positive divisor. Many processors divide half words much faster. */
static inline bool word_divides(int64_t divisor, int64_t word)
{
    const int64_t size = word_magnitude(word);
    if (divisor == 1 || size < divisor)
        return divisor == 1 || size == 0;
    return size <= UINT32_MAX ? (uint32_t)size % (uint32_t)divisor == 0 : size % divisor == 0;
}

/* False only if the result is surely no whole number. */
static inline bool value_may_be_whole(tf24_operator op, struct value left, struct value right)
{
    if (left.denominator == 0 || right.denominator == 0 || !(op & ARITHMETIC))
        return true;
    if (op == TF24_MULTIPLY)
        return word_divides(right.denominator, left.numerator) &&
               word_divides(left.denominator, right.numerator);
    if (op == TF24_DIVIDE)
        return right.numerator != 0 && word_divides(left.denominator, right.denominator) &&
               word_divides(word_magnitude(right.numerator), left.numerator);
    return left.denominator == right.denominator;
}

static inline struct wrapped value_wrap(struct value value)
{
    return value.denominator == 0
               ? rational_wrap(value.big)
               : (struct wrapped){(uint64_t)value.numerator, (uint64_t)value.denominator};
}
