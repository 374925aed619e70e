/* The state of one thread of a search: the memory that it takes and the work that it has done. */
#pragma once

#include "lib/engine/workspace/settings.h"

/* These unwind a search as an error does, but the engine then goes on. No caller sees them. */
#define STOP_TO_PAUSE ((tf24_error)100)
#define STOP_TO_CHANGE_PRIME ((tf24_error)101)

/* Work is counted in table look-ups of one value, a few nanoseconds each. */
enum { WORK_OF_WORD_STEP = 8, WORK_OF_EXACT_STEP = 24 };

/* How much time an optional table saves, as the eighths of the budget that it may fill. */
enum saving { SAVING_SLIGHT = 2, SAVING_FAIR = 4, SAVING_GREAT = 5, SAVING_MOST = 7 };

/* Which of a goal's expressions are worth keeping. */
enum keep { KEEP_FIRST, KEEP_SIMPLEST, KEEP_DISTINCT, KEEP_EVERY };

struct workspace;

/* What the threads of one question may spend between them. */
struct limits {
    const struct settings *settings;
    struct budget budget;
    bool is_short_of_memory; /* it ran out once already, so optional tables get less */
    double seconds_spent;    /* on this puzzle, up to the last poll */
    double last_poll;        /* 0 before the first, so that small hands never read the clock */
    double share_done;
    atomic_bool stops_helpers;
    void (*on_long_work)(struct workspace *workspace);
};

struct search_context {
    struct workspace *workspace;
    struct limits *limits;
    bool is_main; /* the caller's thread, which alone reports progress and reads the clock */
    enum keep keep;
    tf24_error error; /* once set, every function returns early and remembers nothing */
    uint64_t work;
    uint64_t next_poll;
    uint64_t pause_at; /* the work at which to stop with STOP_TO_PAUSE; 0 for never */
    struct arena arena;
    struct arena scratch;              /* for tables that are freed before the question ends */
    void *spare_tables[64];            /* in the arena, by their bits, for record/families.c */
    mpq_t needs[TF24_MAX_NUMBERS + 1]; /* one for each size of part, so for each level of depth */
    mpq_t spare;
};

void context_init(struct search_context *context, struct workspace *workspace,
                  struct limits *limits);
void context_reset(struct search_context *context);
void context_free(struct search_context *context);

/* Sets the error if the search has been cancelled or is out of time. */
void context_poll(struct search_context *context);

/* Whether the budget has room for an optional table. */
bool context_can_spare(const struct search_context *context, uint64_t bytes, enum saving saving);

/* As qsort, but it can be cancelled. No two items may compare equal. */
void context_sort(struct search_context *context, void *items, size_t count, size_t size,
                  int (*compare)(const void *, const void *));

/* Returns whether an allocation succeeded, and stops the search if it did not. */
static inline bool context_check_memory(struct search_context *context, const void *memory)
{
    if (!memory && !context->error)
        context->error = TF24_ERROR_MEMORY;
    return memory != NULL;
}

/* The memory lasts until the end of the question. */
static inline void *context_allocate(struct search_context *context, size_t bytes)
{
    void *memory = arena_take(&context->arena, bytes);
    return context_check_memory(context, memory) ? memory : NULL;
}

static inline void *context_allocate_zeros(struct search_context *context, size_t bytes)
{
    void *memory = context_allocate(context, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

static inline mpq_srcptr context_copy(struct search_context *context, mpq_srcptr number)
{
    const mpq_srcptr copy = arena_copy_rational(&context->arena, number);
    return context_check_memory(context, copy) ? copy : NULL;
}

/* Returns whether to go on. */
static inline bool context_add_work(struct search_context *context, uint64_t amount)
{
    context->work += amount;
    if (context->work >= context->next_poll)
        context_poll(context);
    return !context->error;
}
