#include "lib/engine/workspace/context.h"

#include <stdlib.h>

enum {
    WORK_BETWEEN_POLLS = 1 << 14,
    LONG_WORK = 1 << 16,
    SHRINKAGE_WHEN_SHORT = 4,
    SHORT_SORT = 1 << 14
};

void context_init(struct search_context *context, struct workspace *workspace,
                  struct limits *limits)
{
    *context = (struct search_context){.workspace = workspace,
                                       .limits = limits,
                                       .next_poll = WORK_BETWEEN_POLLS,
                                       .arena.budget = &limits->budget,
                                       .scratch.budget = &limits->budget};
    for (size_t i = 0; i < COUNT_OF(context->needs); i++)
        mpq_init(context->needs[i]);
    mpq_init(context->spare);
}

void context_reset(struct search_context *context)
{
    context->error = TF24_OK;
    context->work = 0;
    if (context->keep == KEEP_DISTINCT) /* as no other question has any */
        memset((void *)context->spare_tables, 0, sizeof context->spare_tables);
    context->next_poll = WORK_BETWEEN_POLLS;
    arena_reset(&context->arena);
    arena_reset(&context->scratch);
}

void context_free(struct search_context *context)
{
    arena_free(&context->arena);
    arena_free(&context->scratch);
    for (size_t i = 0; i < COUNT_OF(context->needs); i++)
        mpq_clear(context->needs[i]);
    mpq_clear(context->spare);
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

void context_poll(struct search_context *context)
{
    struct limits *limits = context->limits;
    context->next_poll = context->work + WORK_BETWEEN_POLLS;
    if (context->error)
        return;
    if (context->is_main ? !settings_report(limits->settings, limits->share_done)
                         : atomic_load(&limits->stops_helpers))
        context->error = TF24_ERROR_CANCELLED;
    else if (context->is_main && is_out_of_time(limits))
        context->error = TF24_ERROR_TIMEOUT;
    else if (context->pause_at != 0 && context->work >= context->pause_at)
        context->error = STOP_TO_PAUSE;
    else if (context->is_main && context->work >= LONG_WORK && limits->on_long_work)
        limits->on_long_work(context->workspace);
}

bool context_can_spare(const struct search_context *context, uint64_t bytes, enum saving saving)
{
    const struct limits *limits = context->limits;
    const size_t eighth =
        limits->budget.limit / 8 / (limits->is_short_of_memory ? SHRINKAGE_WHEN_SHORT : 1);
    return atomic_load_explicit(&limits->budget.used, memory_order_relaxed) + bytes <=
           eighth * saving;
}

static inline void swap_items(char *first, char *second, size_t size)
{
    for (size_t *a = (void *)first, *b = (void *)second; (char *)a < first + size; a++, b++) {
        const size_t held = *a;
        *a = *b;
        *b = held;
    }
}

/* This partitions as quicksort does, and polls meanwhile. Pieces that are too short to delay a
 * poll are left to qsort. */
void context_sort(struct search_context *context, void *items, size_t count, size_t size,
                  int (*compare)(const void *, const void *))
{
    assert(size % sizeof(size_t) == 0);
    char *const first = items;
    while (count > SHORT_SORT && !context->error) {
        char *const pivot = first + (count - 1) * size;
        swap_items(first + scramble(context->work) % count * size, pivot, size);
        size_t lower = 0;
        for (char *item = first; item <= pivot && context_add_work(context, 1); item += size)
            if (item == pivot || compare(item, pivot) < 0)
                swap_items(item, first + lower++ * size, size);
        context_sort(context, first + lower * size, count - lower, size, compare);
        count = lower - 1;
    }
    if (count > 1 && context_add_work(context, count))
        qsort(items, count, size, compare);
}
