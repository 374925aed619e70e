/* Sets of residues up to sign: gathered in a key set, and then packed for looking up. */
#pragma once

#include "base/key_set.h"
#include "lib/engine/filters/modulus.h"

enum { KEYS_OF_PAIR = 5, BYTES_OF_KEY = 24, RESIDUES_IN_BATCH = 256 };

/* Two Bloom filters of one word a key. The second is read only when the first passes. */
struct residue_table {
    size_t word_mask;
    uint64_t *coarse;
    uint64_t *fine;
    size_t count;
    uint64_t keys[];
};

/* Some keys of a table. They come in batches because reciprocals are cheaper in bulk. */
struct residue_batch {
    size_t count;
    const uint64_t *values;
    uint64_t reciprocals[RESIDUES_IN_BATCH];
};

/* Returns whether to go on. */
typedef bool residue_visitor(void *data, struct residue a, const struct residue_batch *bs);

/* Visits each `a` with each batch of the table's keys. Returns false if the visitor ended that. */
bool residues_pair_up(const struct modulus *modulus, const struct residue *as, size_t count,
                      const struct residue_table *bs, residue_visitor *visit, void *data);

/* Enters what `a` and each b combine to. The set must have room. */
void residue_keys_combine(struct key_set *keys, const struct modulus *modulus, unsigned operators,
                          struct residue a, const struct residue_batch *batch);

/* NULL when memory is short. */
const struct residue_table *residue_table_pack(struct arena *arena, const struct key_set *keys);

/* Keys are entered plus one, as the set cannot hold zero. */
static inline void residue_keys_enter(struct key_set *keys, const struct modulus *modulus,
                                      uint64_t residue)
{
    key_set_add(keys, modulus_key(modulus, residue) + 1);
}

static inline uint64_t residue_table_coarse_bits(uint64_t key)
{
    return UINT64_C(1) << (key >> 40 & 63) | UINT64_C(1) << (key >> 46 & 63);
}

static inline uint64_t residue_table_fine_bits(uint64_t hash)
{
    uint64_t bits = 0;
    for (unsigned shift = 28; shift < 64; shift += 6)
        bits |= UINT64_C(1) << (hash >> shift & 63);
    return bits;
}

static inline bool residue_table_may_hold(const struct residue_table *table, uint64_t key)
{
    const uint64_t word = table->coarse[key & table->word_mask];
    if (__builtin_expect(!(word >> (key >> 40 & 63) & word >> (key >> 46 & 63) & 1), 1))
        return false;
    const uint64_t hash = scramble(key);
    return (residue_table_fine_bits(hash) & ~table->fine[hash & table->word_mask]) == 0;
}
