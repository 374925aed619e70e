#include "lib/deck/pool.h"

#include <stdlib.h>

enum { LARGEST_SHARED_HAND = 7, LEAST_MEMORY_OF_THREAD = 4 << 20, ITEMS_BETWEEN_REPORTS = 16 };

static bool may_go_on(void *pool, double share)
{
    (void)share;
    return !atomic_load(&((struct pool *)pool)->error);
}

/* The first thread is the caller's, so it alone reports. */
static bool report_and_go_on(void *context, double share)
{
    struct pool *pool = context;
    return settings_report(pool->caller, pool->share_done) && may_go_on(pool, share);
}

/* A big hand may need all the memory, so big hands come one by one, each on all threads. */
tf24_error pool_init(struct pool *pool, const struct settings *settings, mpq_srcptr target,
                     size_t hand_size)
{
    const int64_t affordable =
        hand_size > LARGEST_SHARED_HAND ? 1 : settings->memory / LEAST_MEMORY_OF_THREAD;
    const unsigned size = (unsigned)SMALLER(settings->threads, LARGER(affordable, 1));
    pool->memory = settings->memory;
    pool->threads = calloc(size, sizeof *pool->threads);
    while (pool->threads && pool->size < size) {
        struct pool_thread *thread = &pool->threads[pool->size];
        thread->settings = *settings;
        thread->settings.threads = size == 1 ? settings->threads : 1;
        thread->settings.puzzles_never_repeat = true;
        thread->settings.progress = pool->size++ == 0 ? report_and_go_on : may_go_on;
        thread->settings.progress_context = pool;
        puzzle_init(&thread->puzzle);
        mpq_set(thread->puzzle.usual_target, target);
        thread->engine = engine_new(&thread->settings);
        if (!thread->engine)
            return TF24_ERROR_MEMORY;
    }
    return pool->threads ? TF24_OK : TF24_ERROR_MEMORY;
}

void pool_free(struct pool *pool)
{
    for (unsigned i = 0; i < pool->size; i++) {
        engine_free(pool->threads[i].engine);
        puzzle_free(&pool->threads[i].puzzle);
        buffer_free(&pool->threads[i].texts);
    }
    free(pool->threads);
}

static bool run_item(void *data, unsigned thread, size_t item)
{
    struct pool *pool = data;
    tf24_error error = TF24_OK;
    if (thread == 0 && item % ITEMS_BETWEEN_REPORTS == 0 &&
        !settings_report(pool->caller, pool->share_done))
        error = TF24_ERROR_CANCELLED;
    else if (!pool->is_done[item])
        error = pool->task(pool->data, thread, pool->first_item + item);
    pool->is_done[item] |= !error;
    if (error)
        atomic_compare_exchange_strong(&pool->error, &(tf24_error){TF24_OK}, error);
    return !error;
}

static void run_on_threads(struct pool *pool, unsigned threads, size_t items)
{
    struct parallel_loop loop;
    atomic_init(&pool->error, TF24_OK);
    for (unsigned i = 0; i < threads; i++) {
        pool->threads[i].settings.cancelled = pool->caller->cancelled;
        pool->threads[i].settings.memory = pool->memory / threads;
    }
    parallel_start(&loop, items > 1 ? threads - 1 : 0, items, run_item, pool);
    parallel_work(&loop, 0);
    parallel_join(&loop);
}

tf24_error pool_run(struct pool *pool, const struct settings *caller, size_t items, pool_task *task,
                    void *data)
{
    pool->caller = caller;
    pool->task = task;
    pool->data = data;
    for (pool->first_item = 0; pool->first_item < items; pool->first_item += MOST_POOL_ITEMS) {
        const size_t count = SMALLER(items - pool->first_item, MOST_POOL_ITEMS);
        memset(pool->is_done, 0, count);
        run_on_threads(pool, pool->size, count);
        /* An item that fails with a share of the memory is tried again with all of it. */
        if (pool->error == TF24_ERROR_MEMORY && pool->size > 1)
            run_on_threads(pool, 1, count);
        if (pool->error)
            return pool->error;
    }
    return TF24_OK;
}
