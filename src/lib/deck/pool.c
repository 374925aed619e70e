#include "lib/deck/pool.h"

#include <stdlib.h>

enum {
    LARGEST_SHARED_HAND = 7,
    LEAST_MEMORY_OF_THREAD = 4 << 20,
    CLAIMS_OF_THREAD = 16,
    LARGEST_CLAIM = 64
};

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

/* Big hands would starve if they split the memory, so they come one by one, each on all threads. */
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
        thread->settings.timeout_per_puzzle = false;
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

static void work(void *context, unsigned index)
{
    struct pool *pool = context;
    struct pool_thread *thread = &pool->threads[index];
    const size_t claim = SMALLER(pool->items / pool->size / CLAIMS_OF_THREAD + 1, LARGEST_CLAIM);
    tf24_error error = TF24_OK;
    while (!error && !atomic_load(&pool->error)) {
        size_t item = thread->next;
        if (item >= thread->end) {
            item = atomic_fetch_add(&pool->claimed, claim);
            thread->end = SMALLER(item + claim, pool->items);
        }
        if (item >= thread->end) {
            thread->next = thread->end;
            break;
        }
        while (item < thread->end && !(error = pool->task(pool->context, index, item)))
            item++;
        thread->next = item;
        if (!error && index == 0 && !report_and_go_on(pool, 0))
            error = TF24_ERROR_CANCELLED;
    }
    tf24_error none = TF24_OK;
    atomic_compare_exchange_strong(&pool->error, &none, error);
}

/* What a share of the memory cannot do, all of it may. */
static void finish_alone(struct pool *pool)
{
    struct pool_thread *first = pool->threads;
    first->settings.memory = pool->memory;
    pool->error = TF24_OK;
    for (unsigned i = 0; i < pool->size && !pool->error; i++) {
        first->next = pool->threads[i].next;
        first->end = pool->threads[i].end;
        work(pool, 0);
    }
}

tf24_error pool_run(struct pool *pool, const struct settings *caller, size_t items, pool_task *task,
                    void *context)
{
    pool->caller = caller;
    pool->task = task;
    pool->context = context;
    pool->items = items;
    atomic_init(&pool->claimed, 0);
    atomic_init(&pool->error, TF24_OK);
    for (struct pool_thread *thread = pool->threads; thread < pool->threads + pool->size;
         thread++) {
        thread->settings.cancelled = caller->cancelled;
        thread->settings.memory = pool->memory / pool->size;
        thread->next = thread->end = 0;
    }
    thread_group_start(&pool->group, items > 1 ? (unsigned)SMALLER(pool->size, items) - 1 : 0, work,
                       pool);
    work(pool, 0);
    thread_group_join(&pool->group);
    if (pool->error == TF24_ERROR_MEMORY && pool->size > 1)
        finish_alone(pool);
    return pool->error;
}
