/* Tries t + 0 * rest, where a few cards make the goal and a few make zero. The search would come to
 * this only after it had exhausted every cut of fewer cards. */
#pragma once

#include "lib/engine/workspace/parts.h"

/* NULL proves nothing. The thread must keep the first solution only. */
struct expression *swallow_rest(struct thread *thread, struct part *part, mpq_srcptr value);
