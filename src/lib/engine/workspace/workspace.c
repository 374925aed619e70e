#include "lib/engine/workspace/workspace.h"

#include <stdlib.h>

void workspace_init(struct workspace *workspace, const struct settings *settings)
{
    workspace->limits.settings = settings;
    context_init(&workspace->main, workspace, &workspace->limits);
    workspace->main.is_main = true;
}

void workspace_free(struct workspace *workspace)
{
    context_free(&workspace->main);
}

void workspace_release(struct workspace *workspace)
{
    while (workspace->helper_count > 0)
        context_free(&workspace->helpers[--workspace->helper_count]);
    free(workspace->helpers);
    workspace->helpers = NULL;
    context_reset(&workspace->main);
}

/* If threads run out of memory, the question is put again just as one thread would put it. So
 * using threads never loses an answer. */
bool workspace_prepare_retry(struct workspace *workspace)
{
    struct limits *limits = &workspace->limits;
    if (workspace->main.error != TF24_ERROR_MEMORY)
        return false;
    if (workspace->helpers)
        workspace->plan.uses_threads = false;
    else if (limits->budget.reached && !limits->is_short_of_memory)
        limits->is_short_of_memory = true;
    else
        return false;
    workspace_release(workspace);
    return true;
}

static bool run_task(void *data, unsigned thread, size_t item)
{
    struct workspace *workspace = data;
    struct search_context *context =
        thread == 0 ? &workspace->main : &workspace->helpers[thread - 1];
    if (!context->error)
        workspace->task(context, workspace->task_data, item);
    return !context->error;
}

void workspace_start_helpers(struct workspace *workspace, size_t count, workspace_task *task,
                             void *data)
{
    struct limits *limits = &workspace->limits;
    const unsigned helpers = limits->settings->threads - 1;
    if (!workspace->helpers) {
        settings_note_method(limits->settings, METHOD_THREADS);
        workspace->helpers = malloc(helpers * sizeof *workspace->helpers);
        while (workspace->helpers && workspace->helper_count < helpers)
            context_init(&workspace->helpers[workspace->helper_count++], workspace, limits);
    }
    for (unsigned i = 0; workspace->helpers && i < workspace->helper_count; i++)
        workspace->helpers[i].error = TF24_OK;
    workspace->task = task;
    workspace->task_data = data;
    atomic_store(&limits->stops_helpers, false);
    parallel_start(&workspace->loop, workspace->helper_count, count, run_task, workspace);
}

void workspace_stop_helpers(struct workspace *workspace)
{
    atomic_store(&workspace->limits.stops_helpers, true);
    atomic_store(&workspace->loop.is_ended, true);
    parallel_join(&workspace->loop);
}

void workspace_for(struct workspace *workspace, bool is_worth_threads, size_t count,
                   workspace_task *task, void *data)
{
    struct search_context *main = &workspace->main;
    if (!is_worth_threads || count < 2 || !workspace->plan.uses_threads) {
        for (size_t item = 0; item < count && !main->error; item++)
            task(main, data, item);
        return;
    }
    workspace_start_helpers(workspace, count, task, data);
    parallel_work(&workspace->loop, 0);
    /* Only the main thread notices a timeout or a cancellation, so it must not block. */
    while (!main->error && !parallel_wait_briefly(&workspace->loop))
        context_poll(main);
    workspace_stop_helpers(workspace);
    for (unsigned i = 0; i < workspace->helper_count && !main->error; i++)
        main->error = workspace->helpers[i].error;
}
