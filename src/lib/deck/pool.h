/* Shares out many independent items among threads, each with an engine and a puzzle of its own. */
#pragma once

#include "base/threads.h"
#include "lib/engine/engine.h"

/* After an error, a task may be given the same item again. */
typedef tf24_error pool_task(void *context, unsigned thread, size_t item);

struct pool_thread {
    struct settings settings;
    struct engine *engine;
    struct puzzle puzzle;
    struct buffer texts; /* for a task to write to */
    size_t next;         /* the items that it has claimed and not done */
    size_t end;
};

struct pool {
    unsigned size;
    struct pool_thread *threads;
    int64_t memory;
    double share_done; /* for the caller's progress callback; the owner keeps it up to date */

    const struct settings *caller;
    pool_task *task;
    void *context;
    size_t items;
    atomic_size_t claimed;
    _Atomic tf24_error error;
    struct thread_group group;
};

/* Takes zeros, and copies the settings and the usual target. pool_free must follow. */
tf24_error pool_init(struct pool *pool, const struct settings *settings, mpq_srcptr target,
                     size_t hand_size);
void pool_free(struct pool *pool);

/* Reports to the caller's progress callback. Stops at the first error, and returns it. */
tf24_error pool_run(struct pool *pool, const struct settings *caller, size_t items, pool_task *task,
                    void *context);
