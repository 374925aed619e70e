/* The filter for big hands: what a part can make, as residues up to sign.
 *
 * A table holds the key of every value of its part whose denominator the prime does not divide.
 * That follows by induction, given that each exact value of a side a is zero or a unit modulo the
 * prime: then only a value of side b can be infinite, all that it leads to is infinite or zero,
 * and the table holds zero whenever that can happen. Where the condition fails, the search starts
 * again with another prime. */
#pragma once

#include "lib/engine/filters/modulus.h"
#include "lib/engine/workspace/values.h"

/* Stops a thread whose numbers the prime does not suit. */
#define ERROR_UNSUITABLE_PRIME TF24_ERROR_INTERNAL

/* Two Bloom filters of one word a key. The second is read only when the first passes. */
struct residue_table {
    size_t word_mask;
    uint64_t *coarse;
    uint64_t *fine;
    size_t count;
    uint64_t keys[];
};

/* Returns false if the thread has stopped. */
bool residue_of(struct thread *thread, struct residue *residue, mpq_srcptr number);

/* Of the part's values, in their order. NULL if the thread has stopped. */
const struct residue *part_residues(struct thread *thread, struct part *part);

/* NULL until searching without the table has cost about as much as building it would. */
const struct residue_table *part_table(struct thread *thread, struct part *part);

static inline bool residue_tables_are_sound_for(const struct rules *rules)
{
    return rules_are_arithmetic(rules);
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
