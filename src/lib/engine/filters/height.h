/* Give p/q the height |p| + q. No step has a greater height than its operands' product, so no value
 * of a part has a numerator or a denominator above the product of its cards' heights.
 * Where every step is whole, the height of p is just |p|, or 2 if that is more. */
#pragma once

#include "lib/engine/workspace/parts.h"

bool height_allows(struct thread *thread, struct part *part, mpq_srcptr value);

/* In whole-number play: a size that no value of the hand exceeds, and that + and * reach if no card
 * is negative. It costs a visit to every split. NULL if the thread has stopped. */
mpq_srcptr height_find_ceiling(struct thread *thread);

/* With only + and * on whole numbers from 1 up, no value is below the sum of the cards above 1. */
static inline bool floors_are_sound_for(const struct rules *rules, const struct question *question)
{
    return !(rules->operators & (TF24_SUBTRACT | TF24_DIVIDE)) && rules->no_fractions &&
           mpq_sgn(question->cards[0]) > 0;
}

static inline bool heights_are_sound_for(const struct rules *rules)
{
    return rules_are_arithmetic(rules);
}
