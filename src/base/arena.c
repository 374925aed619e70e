#include "config.h"

#include "base/arena.h"

#include "base/basics.h"

#include <stdlib.h>
#include <string.h>
#ifdef HAVE_MADVISE
#include <sys/mman.h>
#endif

enum {
    FIRST_BLOCK = 32 << 10,
    LARGEST_SMALL_BLOCK = 256 << 10,
    HUGE_PAGE = 2 << 20,
    BLOCKS_IN_BUDGET = 64
};

struct arena_block {
    struct arena_block *older;
    size_t size;
    char bytes[];
};

void budget_give_back(struct budget *budget, size_t bytes)
{
    atomic_fetch_sub(&budget->used, bytes);
}

bool budget_take(struct budget *budget, size_t bytes)
{
    if (atomic_fetch_add(&budget->used, bytes) + bytes <= budget->limit)
        return true;
    budget_give_back(budget, bytes);
    atomic_store(&budget->reached, true);
    return false;
}

/* One huge page costs far less to fault in than its 512 small ones. */
static void *allocate(size_t bytes)
{
#if defined(HAVE_MADVISE) && defined(MADV_HUGEPAGE)
    if (bytes % HUGE_PAGE == 0) {
        void *pages = aligned_alloc(HUGE_PAGE, bytes);
        if (pages)
            madvise(pages, bytes, MADV_HUGEPAGE);
        return pages;
    }
#endif
    return malloc(bytes);
}

void *table_of_zeros(size_t bytes)
{
    /* Without volatile, compilers would turn these two calls back into calloc. */
    void *volatile table = allocate(bytes > HUGE_PAGE / 2 ? LARGER(bytes, HUGE_PAGE) : bytes);
    return table ? memset(table, 0, bytes) : NULL;
}

static struct arena_block *new_block(struct arena *arena, size_t size)
{
    struct arena_block *block = arena->spare;
    if (!block || block->size != size)
        return allocate(sizeof *block + size);
    arena->spare = NULL;
    return block;
}

void *arena_grow(struct arena *arena, size_t bytes)
{
    struct budget *budget = arena->budget;
    const size_t doubled = arena->blocks ? 2 * arena->blocks->size : FIRST_BLOCK;
    const size_t next =
        doubled > LARGEST_SMALL_BLOCK ? HUGE_PAGE - sizeof(struct arena_block) : doubled;
    const size_t usual = SMALLER(next, budget->limit / BLOCKS_IN_BUDGET);
    const size_t size = arena->is_for_one_piece ? bytes : LARGER(usual, bytes);

    if (!budget_take(budget, size))
        return NULL;
    struct arena_block *block = new_block(arena, size);
    if (!block) {
        budget_give_back(budget, size);
        return NULL;
    }
    *block = (struct arena_block){arena->blocks, size};
    arena->blocks = block;
    if (size - bytes >= arena->room) {
        arena->next = block->bytes + bytes;
        arena->room = size - bytes;
    }
    return block->bytes;
}

void arena_reset(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *block = arena->blocks;
        arena->blocks = block->older;
        budget_give_back(arena->budget, block->size);
        if (!arena->blocks && !arena->spare && block->size == FIRST_BLOCK)
            arena->spare = block;
        else
            free(block);
    }
    arena->room = 0;
}

void arena_free(struct arena *arena)
{
    arena_reset(arena);
    free(arena->spare);
    arena->spare = NULL;
}
