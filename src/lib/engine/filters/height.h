/* Give p/q the height |p| + q. No step has a greater height than its operands' product, so no value
 * of a part has a numerator or a denominator above the product of its cards' heights.
 * Where every step is whole, the height of p is just |p|, or 2 if that is more. */
#pragma once

#include "lib/engine/filters/filters.h"

/* False only if the value is too large, or too fine a fraction, for the part to make. */
bool height_allows(struct search_context *context, struct filters *filters, const struct part *part,
                   mpq_srcptr value);

/* In whole-number play: a size that no value of the hand exceeds, and that + and * reach if no card
 * is negative. It costs a visit to every split. NULL if the search has stopped. */
mpq_srcptr height_find_ceiling(struct workspace *workspace);

#define NO_HEIGHT INT64_MAX

/* The part's height in whole-number play, or NO_HEIGHT if a word cannot hold it. */
int64_t height_in_word(const struct workspace *workspace, const struct part *part);

/* In whole-number play, false only if no step of `a` with a value of that height makes the goal.
 * A goal that is too large for a sum can only be a product. */
static inline bool height_allows_step(struct value goal, struct value a, int64_t height)
{
    if (goal.denominator != 1 || a.denominator != 1)
        return true;
    const int64_t goal_size = word_magnitude(goal.numerator);
    const int64_t a_size = word_magnitude(a.numerator);
    return goal_size - a_size <= height ||
           (a_size != 0 && goal_size % a_size == 0 && goal_size / a_size <= height);
}
