/* Memory that is taken piece by piece, given back all at once, and counted against a budget. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Shared by the arenas of all threads that work on one question. */
struct budget {
    size_t limit;
    atomic_size_t used;
    atomic_bool reached; /* tells a refusal from a failure of malloc */
};

/* For memory that is not in an arena. The first returns false, and takes nothing, past the limit.
 */
bool budget_take(struct budget *budget, size_t bytes);
void budget_give_back(struct budget *budget, size_t bytes);

/* As calloc, for a hash table. Its pages are written at once, since one that is read first is
 * faulted in twice, and the second time holds up every core. */
void *table_of_zeros(size_t bytes);

/* Zeros and a budget make an empty arena. */
struct arena {
    struct budget *budget;
    struct arena_block *blocks;
    struct arena_block *spare; /* outside the budget, so that no hand pays for an earlier one */
    char *next;
    size_t room;
    bool is_for_one_piece; /* so that its block has no room to spare */
};

enum { ARENA_ALIGNMENT = 8 };

void *arena_grow(struct arena *arena, size_t bytes);

/* Resetting keeps a spare block, so that small hands never reach malloc. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* Returns NULL when the budget or the system runs out. */
static inline void *arena_take(struct arena *arena, size_t bytes)
{
    bytes = (bytes + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (bytes >= arena->room)
        return arena_grow(arena, bytes);
    void *piece = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return piece;
}
