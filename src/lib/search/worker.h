/* A thread's accounts: the memory that it takes and the work that it does. */
#ifndef SEARCH_WORKER_H
#define SEARCH_WORKER_H

#include "lib/search/state.h"

/* Work is counted in table look-ups of one value, a few nanoseconds each. */
enum { WORK_OF_EXACT_STEP = 24 };

/* How many eighths of the budget may be in use before a luxury is done without. */
enum luxury { LUXURY_SMALL_GOAL = 2, LUXURY_BIG_TABLE = 4, LUXURY_NEARLY_FREE = 5 };

void worker_init(struct worker *worker, struct search *search);
void worker_reset(struct worker *worker);
void worker_free(struct worker *worker);
void worker_poll(struct worker *worker);
bool worker_can_spare(const struct worker *worker, size_t bytes, enum luxury luxury);

/* Passes on the result of an allocation, and stops the worker if it failed. */
static inline bool worker_got(struct worker *worker, const void *memory)
{
    if (!memory && !worker->error)
        worker->error = TF24_ERROR_MEMORY;
    return memory != NULL;
}

static inline void *worker_take(struct worker *worker, size_t bytes)
{
    void *memory = arena_take(&worker->arena, bytes);
    return worker_got(worker, memory) ? memory : NULL;
}

static inline mpq_srcptr worker_copy(struct worker *worker, mpq_srcptr number)
{
    const mpq_srcptr copy = arena_copy_rational(&worker->arena, number);
    return worker_got(worker, copy) ? copy : NULL;
}

/* Returns whether to go on. */
static inline bool worker_work(struct worker *worker, uint64_t amount)
{
    worker->work += amount;
    if (worker->work >= worker->next_poll)
        worker_poll(worker);
    return !worker->error;
}

#endif
