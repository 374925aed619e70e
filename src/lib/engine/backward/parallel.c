#include "lib/engine/backward/parallel.h"

#include "lib/engine/backward/search.h"

#include <stdlib.h>

enum { SMALLEST_SHARED_PART = 7 };

static void search_from_far_end(void *context, unsigned index)
{
    struct parallel *parallel = context;
    struct thread *thread = &parallel->threads[index - 1];
    settings_note_method(thread->limits->settings, METHOD_THREADS);
    thread->error = TF24_OK;
    const struct splits *splits = part_splits(thread, parallel->part);
    while (splits && !thread->error) {
        const size_t claimed = atomic_fetch_add(&parallel->splits_claimed, 1);
        if (claimed >= splits->count)
            break;
        struct goal goal = {.part = parallel->part, .value = parallel->value};
        search_split(thread, &goal, &splits->items[splits->count - 1 - claimed]);
    }
}

static void start_threads(void *context)
{
    struct parallel *parallel = context;
    struct limits *limits = &parallel->workspace->limits;
    limits->on_long_work = NULL;
    if (!parallel->threads) {
        parallel->threads = malloc((limits->settings->threads - 1) * sizeof *parallel->threads);
        while (parallel->threads && parallel->count < limits->settings->threads - 1)
            thread_init(&parallel->threads[parallel->count++], parallel->workspace, limits);
    }
    atomic_store(&limits->is_over, false);
    atomic_store(&parallel->splits_claimed, 0);
    thread_group_start(&parallel->group, parallel->count, search_from_far_end, parallel);
}

struct expression *parallel_search(struct parallel *parallel, struct part *part, mpq_srcptr value)
{
    struct workspace *workspace = parallel->workspace;
    if (!workspace->plan.uses_threads || part->size < SMALLEST_SHARED_PART)
        return search_goal(&workspace->main, part, value);
    parallel->part = part;
    parallel->value = value;
    workspace->limits.on_long_work = start_threads;
    workspace->limits.context = parallel;
    struct expression *expressions = search_goal(&workspace->main, part, value);
    workspace->limits.on_long_work = NULL;
    atomic_store(&workspace->limits.is_over, true);
    thread_group_join(&parallel->group);
    return expressions;
}

void parallel_release(struct parallel *parallel)
{
    while (parallel->count > 0)
        thread_free(&parallel->threads[--parallel->count]);
    free(parallel->threads);
    parallel->threads = NULL;
}
