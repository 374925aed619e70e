/* Tries t + 0 * rest, where a few cards make the goal and a few make zero. The search would come to
 * this only after it had exhausted every split of fewer cards. */
#pragma once

#include "lib/engine/workspace/parts.h"

/* NULL proves nothing. The context must keep the first solution only. */
struct expression *times_zero_find(struct search_context *context, struct part *part,
                                   mpq_srcptr value);
