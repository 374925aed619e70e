/* Everything that a caller can choose, apart from the puzzle. */
#ifndef LIB_SETTINGS_H
#define LIB_SETTINGS_H

#include "lib/rules.h"

#include <stdatomic.h>

/* Switches with which the tests hold each fast path to the plain search. */
struct tuning {
    bool plain;       /* no filter, bound, verdict cache or sweep */
    bool portable;    /* no AVX2 */
    uint64_t modulus; /* the first prime to try; 0 for the usual one */
};

struct settings {
    struct rules rules;
    bool closest;
    bool faces_are_ten;
    bool extract;
    unsigned jobs;
    double timeout; /* in seconds; 0 for none */
    size_t memory;
    tf24_progress_callback *progress;
    void *progress_context;
    atomic_bool *cancelled;
    struct tuning tuning;
};

/* Tells the caller of progress. Returns false if the work has been cancelled. */
static inline bool settings_report(const struct settings *settings, double share)
{
    return !atomic_load(settings->cancelled) &&
           (!settings->progress || settings->progress(settings->progress_context, share));
}

#endif
