/* Shares out many independent puzzles among threads, each with an engine of its own. */
#pragma once

#include "base/threads.h"
#include "lib/engine/engine.h"

/* After running out of memory, a task is given the same item again. */
typedef tf24_error pool_task(void *data, unsigned thread, size_t item);

struct pool_thread {
    struct settings settings;
    struct engine *engine;
    struct puzzle puzzle;
    struct buffer texts; /* for a task to write to */
};

enum { MOST_POOL_ITEMS = 8192 };

struct pool {
    unsigned size;
    struct pool_thread *threads;
    int64_t memory;
    double share_done; /* for the caller's progress callback; the owner keeps it up to date */

    const struct settings *caller;
    pool_task *task;
    void *data;
    size_t first_item; /* of those being worked on */
    bool is_done[MOST_POOL_ITEMS];
    _Atomic tf24_error error;
};

/* To initialise, zero the struct and call this. It copies the settings and the usual target.
 * pool_free must follow, even after an error. */
tf24_error pool_init(struct pool *pool, const struct settings *settings, mpq_srcptr target,
                     size_t hand_size);
void pool_free(struct pool *pool);

/* Reports to the caller's progress callback. Stops at the first error, and returns it. */
tf24_error pool_run(struct pool *pool, const struct settings *caller, size_t items, pool_task *task,
                    void *data);

/* Gives the thread a new puzzle, and a new timeout for it. */
static inline void pool_set_puzzle(struct pool_thread *thread, const struct card_counts *counts,
                                   const struct hand *hand, uint64_t target_index)
{
    card_counts_set_puzzle(counts, hand, target_index, &thread->puzzle);
    engine_restart_clock(thread->engine);
}
