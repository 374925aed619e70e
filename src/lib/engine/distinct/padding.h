/* Finds the items of a run that matter: the lightest selection with the value of the whole. */
#pragma once

#include "lib/engine/distinct/run.h"

struct selection {
    unsigned items; /* a bit for each; never empty */
    uint64_t weight;
};

static inline struct selection select_all(const struct run *run)
{
    struct selection all = {(1U << run->count) - 1, 0};
    for (unsigned i = 0; i < run->count; i++)
        all.weight += run->items[i].canonical->weight;
    return all;
}

struct selection padding_remove(struct search_context *context, const struct run *run,
                                mpq_srcptr value);
