/* Threads for one big hand. They take the splits of the root goal from the far end, and publish
 * only tables and goals that they have proved impossible. The main thread alone produces
 * expressions, in its usual order, so timing cannot change an answer. */
#pragma once

#include "base/threads.h"
#include "lib/engine/workspace/parts.h"

/* Zeros and the workspace make a new one. */
struct parallel {
    struct workspace *workspace;
    struct part *part;
    mpq_srcptr value;
    atomic_size_t splits_claimed;
    unsigned count;
    struct thread *threads; /* NULL until some are needed */
    struct thread_group group;
};

/* As search_goal on the main thread, which others join if the work is long. */
struct expression *parallel_search(struct parallel *parallel, struct part *part, mpq_srcptr value);

/* What the threads published lives in their arenas, so this waits for the end of the question. */
void parallel_release(struct parallel *parallel);
