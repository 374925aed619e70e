/* Works back from one value of a part, without listing all that the part can make. */
#pragma once

#include "lib/engine/forward/state.h"

/* Enters the value in the part's set, with its simplest origin, if the part can make it. Returns
 * its index there, or NO_VALUE. */
uint32_t settle(struct forward *forward, struct part *part, struct value goal);

/* The part's set if it is small enough to list, or else its partial one. NULL after an error. */
struct value_set *known_values(struct forward *forward, struct part *part);
