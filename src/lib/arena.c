#include "lib/arena.h"

#include "base/basics.h"

#include <stdlib.h>

enum { FIRST_BLOCK = 32 << 10, LARGEST_BLOCK = 4 << 20, BLOCKS_IN_BUDGET = 64 };

struct arena_block {
    struct arena_block *older;
    size_t size;
    char bytes[];
};

void *arena_grow(struct arena *arena, size_t bytes)
{
    struct budget *budget = arena->budget;
    const size_t doubled = arena->blocks ? 2 * arena->blocks->size : FIRST_BLOCK;
    const size_t usual = SMALLER(doubled, SMALLER(budget->limit / BLOCKS_IN_BUDGET, LARGEST_BLOCK));
    const size_t size = LARGER(usual, bytes);

    struct arena_block *block = NULL;
    if (atomic_fetch_add(&budget->used, size) + size <= budget->limit)
        block = malloc(sizeof *block + size);
    else
        atomic_store(&budget->reached, true);
    if (!block) {
        atomic_fetch_sub(&budget->used, size);
        return NULL;
    }
    block->older = arena->blocks;
    block->size = size;
    arena->blocks = block;
    if (size - bytes >= arena->room) {
        arena->next = block->bytes + bytes;
        arena->room = size - bytes;
    }
    return block->bytes;
}

static void drop_newest_block(struct arena *arena)
{
    struct arena_block *block = arena->blocks;
    arena->blocks = block->older;
    atomic_fetch_sub(&arena->budget->used, block->size);
    free(block);
}

void arena_reset(struct arena *arena)
{
    while (arena->blocks && (arena->blocks->older || arena->blocks->size > FIRST_BLOCK))
        drop_newest_block(arena);
    arena->next = arena->blocks ? arena->blocks->bytes : NULL;
    arena->room = arena->blocks ? arena->blocks->size : 0;
}

void arena_free(struct arena *arena)
{
    while (arena->blocks)
        drop_newest_block(arena);
    arena_reset(arena);
}

static void copy_integer(mpz_ptr copy, mp_limb_t *limbs, mpz_srcptr integer)
{
    const mp_size_t size = (mp_size_t)mpz_size(integer);
    for (mp_size_t i = 0; i < size; i++)
        limbs[i] = mpz_getlimbn(integer, i);
    const mpz_t view = MPZ_ROINIT_N(limbs, (int)(mpz_sgn(integer) < 0 ? -size : size));
    *copy = *view;
}

mpq_srcptr arena_copy_rational(struct arena *arena, mpq_srcptr number)
{
    const size_t above = mpz_size(mpq_numref(number));
    const size_t below = mpz_size(mpq_denref(number));
    struct {
        mpq_t number;
        mp_limb_t limbs[];
    } *copy = arena_take(arena, sizeof *copy + (above + below) * sizeof(mp_limb_t));
    if (!copy)
        return NULL;
    copy_integer(mpq_numref(copy->number), copy->limbs, mpq_numref(number));
    copy_integer(mpq_denref(copy->number), copy->limbs + above, mpq_denref(number));
    return copy->number;
}
