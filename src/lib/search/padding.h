/* Finds the items of a run that matter: the lightest group with the value of the whole. */
#ifndef SEARCH_PADDING_H
#define SEARCH_PADDING_H

#include "lib/search/core.h"

struct group {
    unsigned items; /* a bit for each; never empty */
    uint64_t weight;
};

struct group padding_remove(struct worker *worker, const struct run *run, mpq_srcptr value);

#endif
