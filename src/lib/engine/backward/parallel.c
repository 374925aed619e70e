#include "lib/engine/backward/parallel.h"

#include "lib/engine/backward/search.h"

#include <stdlib.h>

enum { SMALLEST_SHARED_PART = 7, FIRST_SHARED_STAGE = 4, SHARE_OF_FIRST_TURN = 8 };

static void search_from_far_end(void *context, unsigned index)
{
    struct parallel *parallel = context;
    struct thread *thread = &parallel->threads[index - 1];
    atomic_bool *listed = parallel->part->splits_listed;
    settings_note_method(thread->limits->settings, METHOD_THREADS);
    thread->error = TF24_OK;
    thread->keep = listed ? KEEP_DISTINCT : KEEP_FIRST;
    const struct splits *splits = part_splits(thread, parallel->part);
    struct goal goal = {.part = parallel->part, .value = parallel->value};
    while (splits && !thread->error) {
        const size_t claimed = atomic_fetch_add(&parallel->claimed, 1);
        if (claimed >= splits->count)
            break;
        goal.expressions = listed ? goal.expressions : NULL;
        search_split(thread, &goal, splits, splits->count - 1 - claimed);
        if (listed && !thread->error)
            atomic_store(&listed[splits->count - 1 - claimed], true);
    }
    parallel->lists[index - 1] = listed ? goal.expressions : NULL;
}

static void start_threads(struct parallel *parallel, thread_task *task)
{
    struct limits *limits = &parallel->workspace->limits;
    if (!parallel->threads) {
        parallel->threads = malloc((limits->settings->threads - 1) * sizeof *parallel->threads);
        while (parallel->threads && parallel->count < limits->settings->threads - 1)
            thread_init(&parallel->threads[parallel->count++], parallel->workspace, limits);
    }
    atomic_store(&limits->is_over, false);
    thread_group_start(&parallel->group, parallel->count, task, parallel);
}

static void start_searching(void *context)
{
    struct parallel *parallel = context;
    parallel->workspace->limits.on_long_work = NULL;
    atomic_store(&parallel->claimed, 0);
    start_threads(parallel, search_from_far_end);
}

/* NULL unless threads are to share the listing of distinct solutions. */
static atomic_bool *new_listed_flags(struct workspace *workspace, struct part *part)
{
    struct thread *thread = &workspace->main;
    const struct splits *splits = workspace->plan.uses_threads && thread->keep == KEEP_DISTINCT
                                      ? part_splits(thread, part)
                                      : NULL;
    atomic_bool *flags = splits ? thread_take(thread, splits->count * sizeof *flags) : NULL;
    for (size_t i = 0; flags && i < splits->count; i++)
        atomic_init(&flags[i], false);
    return flags;
}

static struct expression *search(struct parallel *parallel)
{
    struct workspace *workspace = parallel->workspace;
    parallel->part->splits_listed = new_listed_flags(workspace, parallel->part);
    workspace->limits.on_long_work = workspace->plan.uses_threads ? start_searching : NULL;
    workspace->limits.context = parallel;
    if (parallel->part->splits_listed && !workspace->plan.rules.subset)
        start_searching(parallel); /* a list of so many cards is never short work */
    struct expression *expressions = search_goal(&workspace->main, parallel->part, parallel->value);
    workspace->limits.on_long_work = NULL;
    atomic_store(&workspace->limits.is_over, true);
    const unsigned others = parallel->group.size;
    thread_group_join(&parallel->group);
    parallel->part->splits_listed = NULL;
    for (unsigned i = 0; i < others && !workspace->main.error; i++) {
        for (struct expression *next = parallel->lists[i]; next;) {
            struct expression *found = next;
            next = found->next;
            found->next = expressions;
            expressions = found;
        }
    }
    return expressions;
}

static void work_on_centroids(void *context, unsigned index)
{
    struct parallel *parallel = context;
    struct thread *thread = index == 0 ? &parallel->workspace->main : &parallel->threads[index - 1];
    if (index > 0)
        thread->error = TF24_OK;
    for (size_t item = 0; (item = atomic_fetch_add(&parallel->claimed, 1)) < parallel->items;) {
        if (index == 0 && parallel->part->size == parallel->workspace->size)
            thread->limits->share_done = (double)item / (double)parallel->items;
        centroids_work_on(parallel->centroids, thread, item);
    }
}

static void find_barren_parts(struct parallel *parallel)
{
    struct workspace *workspace = parallel->workspace;
    parallel->centroids = centroids_new(&workspace->main, parallel->part, parallel->value);
    if (!parallel->centroids)
        return;
    for (unsigned stage = 1; (parallel->items = centroids_next_stage(parallel->centroids)) > 0;
         stage++) {
        atomic_store(&parallel->claimed, 0);
        if (workspace->plan.uses_threads && stage >= FIRST_SHARED_STAGE)
            start_threads(parallel, work_on_centroids);
        work_on_centroids(parallel, 0);
        thread_group_join(&parallel->group);
    }
    centroids_finish(parallel->centroids, workspace);
}

/* Most big hands have so many solutions that the search soon meets one, so it has the first turn.
 */
struct expression *parallel_search(struct parallel *parallel, struct part *part, mpq_srcptr value)
{
    struct workspace *workspace = parallel->workspace;
    struct thread *thread = &workspace->main;
    if (part->size < SMALLEST_SHARED_PART)
        return search_goal(thread, part, value);
    parallel->part = part;
    parallel->value = value;
    const uint64_t first_turn = centroids_work(part->size) / SHARE_OF_FIRST_TURN;
    if (!workspace->plan.uses_centroids || first_turn == 0)
        return search(parallel);
    if (!thread->limits->settings->tuning.eager) {
        thread->pause_at = thread->work + first_turn;
        struct expression *expressions = search(parallel);
        thread->pause_at = 0;
        if (thread->error != ERROR_PAUSED)
            return expressions;
        thread->error = TF24_OK;
    }
    find_barren_parts(parallel);
    struct expression *expressions = thread->error ? NULL : search(parallel);
    for (size_t i = 0; i < workspace->part_count; i++)
        workspace->parts[i].is_barren = false;
    return expressions;
}

void parallel_release(struct parallel *parallel)
{
    while (parallel->count > 0)
        thread_free(&parallel->threads[--parallel->count]);
    free(parallel->threads);
    parallel->threads = NULL;
}
