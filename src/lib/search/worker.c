#include "lib/search/worker.h"

#include "lib/search/helpers.h"

enum { WORK_BETWEEN_POLLS = 1 << 14, WORK_BEFORE_HELPERS = 1 << 18, FRUGAL_DIVISOR = 4 };

void worker_init(struct worker *worker, struct search *search)
{
    *worker = (struct worker){.search = search,
                              .next_poll = WORK_BETWEEN_POLLS,
                              .arena.budget = &search->budget,
                              .scratch.budget = &search->budget};
    for (size_t i = 0; i < COUNT_OF(worker->needs); i++)
        mpq_init(worker->needs[i]);
    mpq_init(worker->spare);
}

void worker_reset(struct worker *worker)
{
    worker->error = TF24_OK;
    worker->modulus_failed = false;
    worker->work = 0;
    worker->next_poll = WORK_BETWEEN_POLLS;
    arena_reset(&worker->arena);
    arena_reset(&worker->scratch);
}

void worker_free(struct worker *worker)
{
    arena_free(&worker->arena);
    arena_free(&worker->scratch);
    for (size_t i = 0; i < COUNT_OF(worker->needs); i++)
        mpq_clear(worker->needs[i]);
    mpq_clear(worker->spare);
}

static bool is_out_of_time(struct search *search)
{
    if (search->settings->timeout <= 0)
        return false;
    const double now = clock_seconds();
    if (search->deadline <= 0)
        search->deadline = now + search->settings->timeout;
    return now >= search->deadline;
}

void worker_poll(struct worker *worker)
{
    struct search *search = worker->search;
    worker->next_poll = worker->work + WORK_BETWEEN_POLLS;
    if (worker->error)
        return;
    if (!worker_is_main(worker)) {
        if (atomic_load(&search->helpers.dismissed))
            worker->error = TF24_ERROR_CANCELLED;
    } else if (!settings_report(search->settings, search->share_done)) {
        worker->error = TF24_ERROR_CANCELLED;
    } else if (is_out_of_time(search)) {
        worker->error = TF24_ERROR_TIMEOUT;
    } else if (worker->work >= WORK_BEFORE_HELPERS) {
        helpers_start(search);
    }
}

bool worker_can_spare(const struct worker *worker, size_t bytes, enum luxury luxury)
{
    const struct search *search = worker->search;
    const size_t eighth = search->budget.limit / 8 / (search->frugal ? FRUGAL_DIVISOR : 1);
    const size_t used = atomic_load_explicit(&search->budget.used, memory_order_relaxed);
    return used + bytes <= eighth * luxury;
}
