/* Give p/q the height |p| + q. No step has a greater height than its operands' product, so no value
 * of a part has a numerator or a denominator above the product of its cards' heights. */
#pragma once

#include "lib/engine/workspace/parts.h"

bool height_allows(struct thread *thread, struct part *part, mpq_srcptr value);

static inline bool heights_are_sound_for(const struct rules *rules)
{
    return rules_are_arithmetic(rules);
}
