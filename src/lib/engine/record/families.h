/* A family is the expressions of one goal that have one run. This hash table finds the expression
 * that stands for each. Only a goal that is being searched needs it, so its memory is used again.
 */
#pragma once

#include "lib/engine/distinct/run.h"

struct family {
    uint64_t hash;
    struct expression *simplest; /* NULL in an empty slot */
};

/* All zeros is an empty table. */
struct families {
    size_t count;
    unsigned bits; /* of the number of slots */
    struct family *slots;
};

/* The run's slot, which the caller must fill if it is empty. NULL when memory is short. */
struct family *families_find(struct search_context *context, struct families *families,
                             const struct run *run);

void families_release(struct search_context *context, struct families *families);
