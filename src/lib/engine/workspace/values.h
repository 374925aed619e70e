/* The exact list of all that a part can make under the rules. */
#pragma once

#include "lib/engine/workspace/parts.h"

struct values {
    size_t count;
    mpq_srcptr items[]; /* no two equal */
};

const struct values *values_build(struct thread *thread, struct part *part);

/* The order is the same whichever thread builds it. NULL if the thread has stopped. */
static inline const struct values *part_values(struct thread *thread, struct part *part)
{
    const struct values *values = atomic_load_explicit(&part->values, memory_order_acquire);
    return values ? values : values_build(thread, part);
}
