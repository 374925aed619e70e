/* A thread's accounts: the memory that it takes and the work that it does. */
#pragma once

#include "lib/engine/workspace/settings.h"

/* No error, but it unwinds a search as one does. */
#define ERROR_PAUSED TF24_ERROR_SCARCE

/* Work is counted in table look-ups of one value, a few nanoseconds each. */
enum { WORK_OF_EXACT_STEP = 24 };

/* How much time something kept in memory saves, as the eighths of the budget that it may fill. */
enum saving { SAVING_SLIGHT = 2, SAVING_FAIR = 4, SAVING_GREAT = 5, SAVING_MOST = 7 };

/* Which of a goal's expressions are worth keeping. */
enum keep { KEEP_FIRST, KEEP_SIMPLEST, KEEP_DISTINCT, KEEP_EVERY };

/* What the threads of one question may spend between them. */
struct limits {
    const struct settings *settings;
    struct budget budget;
    bool is_frugal;       /* memory ran out once already */
    double seconds_spent; /* up to the last poll */
    double last_poll;     /* 0 before the first, so that small hands never read the clock */
    double share_done;
    atomic_bool is_over; /* for all but the main thread */
    void (*on_long_work)(void *context);
    void *context;
};

static inline void limits_begin(struct limits *limits)
{
    limits->budget.limit = settings_memory(limits->settings);
    limits->is_frugal = false;
    limits->last_poll = 0;
}

struct thread {
    struct workspace *workspace;
    struct limits *limits;
    bool is_main;
    enum keep keep;
    bool polishes;    /* a first solution, by making its small sides the simplest */
    tf24_error error; /* once set, every function returns early and remembers nothing */
    uint64_t work;
    uint64_t next_poll;
    uint64_t pause_at; /* the work at which to stop with ERROR_PAUSED; 0 for never */
    struct arena arena;
    struct arena scratch;
    mpq_t needs[TF24_MAX_NUMBERS + 1]; /* one for each size of part, so for each level of depth */
    mpq_t spare;
};

void thread_init(struct thread *thread, struct workspace *workspace, struct limits *limits);
void thread_reset(struct thread *thread);
void thread_free(struct thread *thread);
void thread_poll(struct thread *thread);
bool thread_can_spare(const struct thread *thread, uint64_t bytes, enum saving saving);

/* Sorts pointers to different things as qsort would, but stops when the thread must. */
void thread_sort(struct thread *thread, const void **items, size_t count,
                 int (*compare)(const void *, const void *));

/* Passes on the result of an allocation, and stops the thread if it failed. */
static inline bool thread_got(struct thread *thread, const void *memory)
{
    if (!memory && !thread->error)
        thread->error = TF24_ERROR_MEMORY;
    return memory != NULL;
}

static inline void *thread_take(struct thread *thread, size_t bytes)
{
    void *memory = arena_take(&thread->arena, bytes);
    return thread_got(thread, memory) ? memory : NULL;
}

static inline mpq_srcptr thread_copy(struct thread *thread, mpq_srcptr number)
{
    const mpq_srcptr copy = arena_copy_rational(&thread->arena, number);
    return thread_got(thread, copy) ? copy : NULL;
}

/* Returns whether to go on. */
static inline bool thread_work(struct thread *thread, uint64_t amount)
{
    thread->work += amount;
    if (thread->work >= thread->next_poll)
        thread_poll(thread);
    return !thread->error;
}
