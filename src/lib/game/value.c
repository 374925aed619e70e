#include "lib/game/value.h"

static bool may_apply(const struct op *op, struct value left, struct value right)
{
    if (left.denominator == 0 || op->id & ARITHMETIC)
        return true;
    if (op->largest_operand)
        return left.denominator == 1 && left.numerator <= op->largest_operand;
    if (op->id != TF24_POWER)
        return true;
    const int64_t height = LARGER(word_magnitude(left.numerator), left.denominator);
    if (right.denominator == 0 || height == 1)
        return true;
    const int64_t bits = 63 - __builtin_clzll((uint64_t)height);
    return right.denominator <= bits && word_magnitude(right.numerator) < BITS_OF_ANY_BOUND &&
           bits * word_magnitude(right.numerator) < BITS_OF_ANY_BOUND * right.denominator;
}

bool value_apply_exactly(struct value *result, const struct op *op, struct value left,
                         struct value right, mpq_ptr scratch)
{
    struct word_view views[2];
    if (!may_apply(op, left, right) || op->apply(scratch, value_view(&views[0], left),
                                                 value_view(&views[1], right)) != OUTCOME_EXACT)
        return false;
    *result = value_of(scratch);
    return true;
}

int value_compare(struct value first, struct value second)
{
    int64_t products[2];
    struct word_view views[2];
    if (first.denominator != 0 && second.denominator != 0 &&
        !__builtin_mul_overflow(first.numerator, second.denominator, &products[0]) &&
        !__builtin_mul_overflow(second.numerator, first.denominator, &products[1]))
        return COMPARE(products[0], products[1]);
    return mpq_cmp(value_view(&views[0], first), value_view(&views[1], second));
}

int values_compare(const void *first, const void *second)
{
    return value_compare(*(const struct value *)first, *(const struct value *)second);
}
