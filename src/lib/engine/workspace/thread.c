#include "lib/engine/workspace/thread.h"

#include <stdlib.h>

enum {
    WORK_BETWEEN_POLLS = 1 << 14,
    LONG_WORK = 1 << 16,
    FRUGAL_DIVISOR = 4,
    SHORT_SORT = 1 << 14
};

void thread_init(struct thread *thread, struct workspace *workspace, struct limits *limits)
{
    *thread = (struct thread){.workspace = workspace,
                              .limits = limits,
                              .next_poll = WORK_BETWEEN_POLLS,
                              .arena.budget = &limits->budget,
                              .scratch.budget = &limits->budget};
    for (size_t i = 0; i < COUNT_OF(thread->needs); i++)
        mpq_init(thread->needs[i]);
    mpq_init(thread->spare);
}

void thread_reset(struct thread *thread)
{
    thread->error = TF24_OK;
    thread->work = 0;
    thread->next_poll = WORK_BETWEEN_POLLS;
    arena_reset(&thread->arena);
    arena_reset(&thread->scratch);
}

void thread_free(struct thread *thread)
{
    arena_free(&thread->arena);
    arena_free(&thread->scratch);
    for (size_t i = 0; i < COUNT_OF(thread->needs); i++)
        mpq_clear(thread->needs[i]);
    mpq_clear(thread->spare);
}

static bool is_out_of_time(struct limits *limits)
{
    if (limits->settings->timeout_ms == 0)
        return false;
    const double now = clock_seconds();
    limits->seconds_spent += limits->last_poll > 0 ? now - limits->last_poll : 0;
    limits->last_poll = now;
    return limits->seconds_spent * 1000 >= (double)limits->settings->timeout_ms;
}

void thread_poll(struct thread *thread)
{
    struct limits *limits = thread->limits;
    thread->next_poll = thread->work + WORK_BETWEEN_POLLS;
    if (thread->error)
        return;
    if (thread->is_main ? !settings_report(limits->settings, limits->share_done)
                        : atomic_load(&limits->is_over))
        thread->error = TF24_ERROR_CANCELLED;
    else if (thread->is_main && is_out_of_time(limits))
        thread->error = TF24_ERROR_TIMEOUT;
    else if (thread->pause_at != 0 && thread->work >= thread->pause_at)
        thread->error = ERROR_PAUSED;
    else if (thread->is_main && thread->work >= LONG_WORK && limits->on_long_work)
        limits->on_long_work(limits->context);
}

bool thread_can_spare(const struct thread *thread, uint64_t bytes, enum saving saving)
{
    const struct limits *limits = thread->limits;
    const size_t eighth = limits->budget.limit / 8 / (limits->is_frugal ? FRUGAL_DIVISOR : 1);
    return atomic_load_explicit(&limits->budget.used, memory_order_relaxed) + bytes <=
           eighth * saving;
}

void thread_sort(struct thread *thread, const void **items, size_t count,
                 int (*compare)(const void *, const void *))
{
    while (count > SHORT_SORT && !thread->error) {
        const void *pivot = items[scramble(thread->work) % count];
        size_t lower = 0;
        for (size_t i = 0; i < count && thread_work(thread, 1); i++) {
            const void *item = items[i];
            if (compare(&item, &pivot) <= 0) {
                items[i] = items[lower];
                items[lower++] = item;
            }
        }
        assert(lower > 0 || thread->error);
        thread_sort(thread, items + lower, count - lower, compare);
        count = lower;
    }
    if (count > 1 && thread_work(thread, count))
        qsort(items, count, sizeof *items, compare);
}
