/* Threads for one big hand. They take the splits of the root goal from the far end. For one
 * solution they publish only tables and failed goals, and the main thread finds it in its usual
 * order. For all the distinct ones they list their splits too, and the simplest of each form is the
 * same whoever finds it. So timing cannot change an answer. */
#pragma once

#include "base/threads.h"
#include "lib/engine/filters/centroid.h"

/* Zeros and the workspace make a new one. */
struct parallel {
    struct workspace *workspace;
    struct part *part;
    mpq_srcptr value;
    struct centroids *centroids;
    size_t items;          /* of their stage */
    atomic_size_t claimed; /* of those, or of the splits */
    unsigned count;
    struct thread *threads;                  /* NULL until some are needed */
    struct expression *lists[TF24_MAX_JOBS]; /* what each has found */
    struct thread_group group;
};

/* As search_goal on the main thread, which others join if the work is long. */
struct expression *parallel_search(struct parallel *parallel, struct part *part, mpq_srcptr value);

/* What the threads published lives in their arenas, so this waits for the end of the question. */
void parallel_release(struct parallel *parallel);
