/* Finds the items of a run that matter: the lightest selection with the value of the whole. */
#pragma once

#include "lib/engine/distinct/run.h"

struct selection {
    unsigned items; /* a bit for each; never empty */
    uint64_t weight;
};

struct selection padding_remove(struct thread *thread, const struct run *run, mpq_srcptr value);
