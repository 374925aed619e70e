#include "lib/search/helpers.h"

#include "lib/search/parts.h"
#include "lib/search/search.h"
#include "lib/search/worker.h"

#include <stdlib.h>

enum { SMALLEST_SHARED_HAND = 7 };

static void help(void *context, unsigned member)
{
    struct search *search = context;
    struct worker *worker = &search->helpers.workers[member - 1];
    worker->error = TF24_OK;
    worker->keep = KEEP_FIRST;
    const struct splits *splits = part_splits(worker, search->root.part);
    while (splits && !worker->error) {
        const size_t claimed = atomic_fetch_add(&search->helpers.splits_claimed, 1);
        if (claimed >= splits->count)
            break;
        struct goal goal = {.part = search->root.part, .value = search->root.value};
        search_split(worker, &goal, &splits->items[splits->count - 1 - claimed]);
    }
}

void helpers_start(struct search *search)
{
    struct helpers *helpers = &search->helpers;
    if (helpers->started || search->settings->jobs < 2 || !search->root.part ||
        search->root.part->size < SMALLEST_SHARED_HAND)
        return;
    if (!helpers->workers) {
        helpers->workers = malloc((search->settings->jobs - 1) * sizeof *helpers->workers);
        if (!worker_got(&search->main, helpers->workers))
            return;
        while (helpers->count < search->settings->jobs - 1)
            worker_init(&helpers->workers[helpers->count++], search);
    }
    helpers->started = true;
    atomic_store(&helpers->dismissed, false);
    atomic_store(&helpers->splits_claimed, 0);
    crew_start(&helpers->crew, (unsigned)helpers->count, help, search);
}

void helpers_dismiss(struct search *search)
{
    if (search->helpers.started) {
        atomic_store(&search->helpers.dismissed, true);
        crew_join(&search->helpers.crew);
        search->helpers.started = false;
    }
}

void helpers_free(struct search *search)
{
    while (search->helpers.count > 0)
        worker_free(&search->helpers.workers[--search->helpers.count]);
    free(search->helpers.workers);
    search->helpers.workers = NULL;
}
