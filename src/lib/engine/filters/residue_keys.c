#include "lib/engine/filters/residue_keys.h"

#include "tf24.h"

#include <string.h>

enum { KEYS_IN_WORD = 2 };

bool residues_pair_up(const struct modulus *modulus, const struct residue *as, size_t count,
                      const struct residue_table *bs, residue_visitor *visit, void *data)
{
    struct residue_batch batch;
    for (size_t first = 0; first < bs->count; first += RESIDUES_IN_BATCH) {
        batch.count = SMALLER(bs->count - first, RESIDUES_IN_BATCH);
        batch.values = bs->keys + first;
        modulus_invert_all(batch.reciprocals, modulus, batch.values, batch.count);
        for (size_t i = 0; i < count; i++)
            if (!visit(data, as[i], &batch))
                return false;
    }
    return true;
}

void residue_keys_combine(struct key_set *keys, const struct modulus *modulus, unsigned operators,
                          struct residue a, const struct residue_batch *batch)
{
    const uint64_t *bs = batch->values;
    /* Copies stay in registers while the slots are written. */
    const struct modulus own = *modulus;
    struct key_set local = *keys;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        if (operators & (TF24_ADD | TF24_SUBTRACT)) {
            residue_keys_enter(&local, &own, modulus_add(&own, a.value, bs[i]));
            residue_keys_enter(&local, &own, modulus_subtract(&own, a.value, bs[i]));
        }
        if (operators & TF24_MULTIPLY)
            residue_keys_enter(&local, &own, modulus_multiply(&own, a.value, bs[i]));
        if (operators & TF24_DIVIDE) {
            residue_keys_enter(&local, &own,
                               modulus_multiply(&own, a.value, batch->reciprocals[i]));
            residue_keys_enter(&local, &own, modulus_multiply(&own, a.reciprocal, bs[i]));
        }
    }
    *keys = local;
}

const struct residue_table *residue_table_pack(struct arena *arena, const struct key_set *keys)
{
    size_t words = 1;
    while (words * KEYS_IN_WORD < keys->count)
        words *= 2;
    struct residue_table *table =
        arena_take(arena, sizeof *table + (keys->count + 1 + 2 * words) * sizeof(uint64_t));
    if (!table)
        return NULL;
    table->word_mask = words - 1;
    table->coarse = table->keys + keys->count + 1;
    table->fine = table->coarse + words;
    memset(table->coarse, 0, 2 * words * sizeof(uint64_t));

    /* Empty slots are overwritten, since skipping them would be an unpredictable branch. */
    size_t count = 0;
    for (size_t i = 0; i < keys->capacity; i++) {
        table->keys[count] = keys->slots[i] - 1;
        count += keys->slots[i] != 0;
    }
    assert(count == keys->count);
    table->count = count;
    for (size_t i = 0; i < count; i++) {
        const uint64_t key = table->keys[i];
        const uint64_t hash = scramble(key);
        table->coarse[key & (words - 1)] |= residue_table_coarse_bits(key);
        table->fine[hash & (words - 1)] |= residue_table_fine_bits(hash);
    }
    return table;
}
