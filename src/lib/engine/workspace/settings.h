/* All that a caller can choose for an engine, apart from the puzzle. */
#pragma once

#include "lib/game/rules.h"

#include <stdatomic.h>

/* Fast paths that do not change an answer, so that a test needs a flag to know that they ran. */
enum method {
    METHOD_RESIDUE_TABLE = 1,
    METHOD_THREADS = 2,
    METHOD_SWEEP = 4,
    METHOD_CENTROIDS = 8
};

/* For tests, which compare each fast path with the plain search. */
struct tuning {
    bool plain;    /* no filter, verdict cache or sweep */
    bool portable; /* no AVX2 or AVX-512 */
    bool no_centroids;
    bool eager;       /* centroids before any search, and a big hand's methods for a range */
    uint64_t modulus; /* the first prime to try; 0 for the usual one */
    atomic_uint *methods_run;
};

struct settings {
    struct rules rules;
    unsigned threads;
    int64_t timeout_ms; /* 0 for none */
    int64_t memory;
    bool puzzles_never_repeat;
    tf24_progress_callback *progress;
    void *progress_context;
    atomic_bool *cancelled;
    struct tuning tuning;
};

static inline size_t settings_memory(const struct settings *settings)
{
    return (size_t)SMALLER(settings->memory, PTRDIFF_MAX);
}

/* Tells the caller of progress. Returns false if the work has been cancelled. */
static inline bool settings_report(const struct settings *settings, double share)
{
    return !atomic_load(settings->cancelled) &&
           (!settings->progress || settings->progress(settings->progress_context, share));
}

static inline void settings_note_method(const struct settings *settings, enum method method)
{
    if (settings->tuning.methods_run)
        atomic_fetch_or(settings->tuning.methods_run, method);
}
