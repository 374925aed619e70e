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

/* Returns false, and takes nothing, past the limit. */
static bool budget_take(struct budget *budget, size_t bytes)
{
    if (atomic_fetch_add(&budget->used, bytes) + bytes <= budget->limit)
        return true;
    atomic_fetch_sub(&budget->used, bytes);
    atomic_store(&budget->reached, true);
    return false;
}

/* One huge page costs far less to fault in than its 512 small ones. */
static void *allocate(size_t bytes)
{
#if defined(HAVE_MADVISE) && defined(MADV_HUGEPAGE)
    if (bytes >= HUGE_PAGE) {
        void *pages = NULL;
        if (posix_memalign(&pages, HUGE_PAGE, bytes) == 0)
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

static struct arena_block *add_block(struct arena *arena, size_t size)
{
    if (!budget_take(arena->budget, size))
        return NULL;
    const bool is_spare = arena->spare && arena->spare->size == size;
    struct arena_block *block = is_spare ? arena->spare : allocate(sizeof *block + size);
    if (!block) {
        atomic_fetch_sub(&arena->budget->used, size);
        return NULL;
    }
    arena->spare = is_spare ? NULL : arena->spare;
    *block = (struct arena_block){arena->blocks, size};
    return arena->blocks = block;
}

void *arena_grow(struct arena *arena, size_t bytes)
{
    const size_t doubled = LARGER(2 * arena->block_size, FIRST_BLOCK);
    const size_t next =
        doubled > LARGEST_SMALL_BLOCK ? HUGE_PAGE - sizeof(struct arena_block) : doubled;
    const size_t usual = SMALLER(next, arena->budget->limit / BLOCKS_IN_BUDGET);
    const bool is_large = bytes >= ARENA_LARGE_PIECE;
    struct arena_block *block = add_block(arena, is_large ? bytes : LARGER(usual, bytes));
    if (block && !is_large) {
        arena->block_size = block->size;
        arena->next = block->bytes + bytes;
        arena->room = block->size - bytes;
    }
    return block ? block->bytes : NULL;
}

static void remove_block(struct arena *arena, struct arena_block **link)
{
    struct arena_block *block = *link;
    *link = block->older;
    atomic_fetch_sub(&arena->budget->used, block->size);
    if (!arena->spare && block->size == FIRST_BLOCK)
        arena->spare = block;
    else
        free(block);
}

void arena_release(struct arena *arena, const void *piece, size_t bytes)
{
    if (!piece || bytes < ARENA_LARGE_PIECE)
        return;
    struct arena_block **link = &arena->blocks;
    while ((*link)->bytes != piece)
        link = &(*link)->older;
    remove_block(arena, link);
}

void arena_reset(struct arena *arena)
{
    while (arena->blocks)
        remove_block(arena, &arena->blocks);
    arena->room = arena->block_size = 0;
}

void arena_free(struct arena *arena)
{
    arena_reset(arena);
    free(arena->spare);
    arena->spare = NULL;
}
