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

/* As calloc, for a hash table. Its pages are written at once, since one that is read first is
 * faulted in twice, and the second time holds up every core. */
void *table_of_zeros(size_t bytes);

/* To initialise, zero the struct and set budget. */
struct arena {
    struct budget *budget;
    struct arena_block *blocks;
    struct arena_block *spare; /* outside the budget, so that no hand pays for an earlier one */
    char *next;
    size_t room;
    size_t block_size; /* of the latest block for small pieces */
};

/* A large piece has a block to itself, so that it can be given back early. */
enum { ARENA_ALIGNMENT = 8, ARENA_LARGE_PIECE = 16 << 10 };

void *arena_grow(struct arena *arena, size_t bytes);

/* Frees a large piece of this arena. A small piece stays until the arena is reset. */
void arena_release(struct arena *arena, const void *piece, size_t bytes);

/* A reset keeps one spare block, so that a small hand needs no call of malloc. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* Returns NULL when the budget or the system runs out. */
static inline void *arena_take(struct arena *arena, size_t bytes)
{
    bytes = (bytes + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (bytes >= arena->room || bytes >= ARENA_LARGE_PIECE)
        return arena_grow(arena, bytes);
    void *piece = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return piece;
}
