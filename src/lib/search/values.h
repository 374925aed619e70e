/* The exact list of all that a part can make under the rules. */
#ifndef SEARCH_VALUES_H
#define SEARCH_VALUES_H

#include "lib/search/state.h"

const struct values *values_build(struct worker *worker, struct part *part);

/* The order is the same whichever thread builds it. NULL if the worker has stopped. */
static inline const struct values *part_values(struct worker *worker, struct part *part)
{
    const struct values *values = atomic_load_explicit(&part->values, memory_order_acquire);
    return values ? values : values_build(worker, part);
}

#endif
