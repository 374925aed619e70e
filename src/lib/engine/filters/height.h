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

/* In whole-number play, no number of a smaller size reaches the goal in a step with the part. */
double height_least_partner(const struct workspace *workspace, const struct part *part,
                            double goal);
