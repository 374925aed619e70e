#include "lib/search/table.h"

#include "lib/key_set.h"
#include "lib/search/parts.h"
#include "lib/search/values.h"
#include "lib/search/worker.h"

#include <string.h>

enum {
    WORK_OF_PAIR = 4,        /* to enter what one value of each side combines to */
    FREE_WORK = 128,         /* enough for any table of three numbers */
    SHARE_FOR_EACH_SIDE = 8, /* a missing table of a side b may cost this fraction of the rent */
    KEYS_OF_PAIR = 5,
    KEYS_IN_WORD = 2,
    BYTES_OF_KEY = 24,
    BATCH = 256
};

bool residue_of(struct worker *worker, struct residue *residue, mpq_srcptr number)
{
    if (!modulus_reduce(residue, &worker->search->modulus, number) && !worker->error) {
        worker->modulus_failed = true;
        worker->error = TF24_ERROR_INTERNAL;
    }
    return worker_work(worker, WORK_OF_EXACT_STEP);
}

const struct residue *part_residues(struct worker *worker, struct part *part)
{
    const struct residue *known = atomic_load_explicit(&part->residues, memory_order_acquire);
    if (known)
        return known;
    const struct values *values = part_values(worker, part);
    struct residue *residues =
        values ? worker_take(worker, values->count * sizeof *residues) : NULL;
    if (!residues)
        return NULL;
    for (size_t i = 0; i < values->count; i++)
        if (!residue_of(worker, &residues[i], values->items[i]))
            return NULL;
    atomic_store_explicit(&part->residues, residues, memory_order_release);
    return residues;
}

/* Keys are entered plus one, as the set cannot hold zero. */
static void enter(struct key_set *keys, const struct modulus *modulus, uint64_t residue)
{
    key_set_add(keys, modulus_key(modulus, residue) + 1);
}

static bool make_room(struct worker *worker, struct key_set *keys, size_t extra)
{
    const size_t capacity = key_set_capacity_for(keys, extra);
    if (keys->slots && capacity == keys->capacity)
        return true;
    const size_t bytes = capacity * sizeof *keys->slots + capacity / 2 * BYTES_OF_KEY;
    const bool is_small = bytes / 4 <= worker->search->budget.limit / worker->search->part_count;
    return worker_can_spare(worker, bytes, is_small ? LUXURY_NEARLY_FREE : LUXURY_BIG_TABLE) &&
           worker_got(worker, key_set_reserve(keys, extra) ? keys->slots : NULL);
}

static void enter_batch(struct key_set *keys, const struct search *search, struct residue a,
                        const uint64_t *bs, const uint64_t *reciprocals, size_t count)
{
    const struct modulus modulus = search->modulus;
    const unsigned operators = search->rules.operators;
    struct key_set local = *keys; /* stays in registers while the slots are written */
    for (size_t i = 0; i < count; i++) {
        if (operators & (TF24_ADD | TF24_SUBTRACT)) {
            enter(&local, &modulus, modulus_add(&modulus, a.value, bs[i]));
            enter(&local, &modulus, modulus_subtract(&modulus, a.value, bs[i]));
        }
        if (operators & TF24_MULTIPLY)
            enter(&local, &modulus, modulus_multiply(&modulus, a.value, bs[i]));
        if (operators & TF24_DIVIDE) {
            enter(&local, &modulus, modulus_multiply(&modulus, a.value, reciprocals[i]));
            enter(&local, &modulus, modulus_multiply(&modulus, a.reciprocal, bs[i]));
        }
    }
    *keys = local;
}

static bool enter_split(struct worker *worker, struct key_set *keys, const struct split *split)
{
    const struct residue *as = part_residues(worker, split->a);
    if (!as)
        return false;
    const size_t a_count = split->a->values->count;
    const struct table *bs = split->b->table;
    for (size_t first = 0; first < bs->count; first += BATCH) {
        const size_t count = SMALLER(bs->count - first, BATCH);
        uint64_t reciprocals[BATCH];
        modulus_invert_all(reciprocals, &worker->search->modulus, bs->keys + first, count);
        for (size_t a = 0; a < a_count; a++) {
            if (!make_room(worker, keys, count * KEYS_OF_PAIR) ||
                !worker_work(worker, count * WORK_OF_PAIR))
                return false;
            enter_batch(keys, worker->search, as[a], bs->keys + first, reciprocals, count);
        }
    }
    return true;
}

static bool enter_card(struct worker *worker, struct key_set *keys, struct part *part)
{
    const struct residue *card = part_residues(worker, part);
    if (!card || !make_room(worker, keys, 1))
        return false;
    enter(keys, &worker->search->modulus, card->value);
    return true;
}

static const struct table *pack(struct worker *worker, const struct key_set *keys)
{
    size_t words = 1;
    while (words * KEYS_IN_WORD < keys->count)
        words *= 2;
    struct table *table =
        worker_take(worker, sizeof *table + (keys->count + 1 + 2 * words) * sizeof(uint64_t));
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
    table->count = count;
    for (size_t i = 0; i < count; i++) {
        const uint64_t key = table->keys[i];
        const uint64_t hash = scramble(key);
        table->coarse[key & (words - 1)] |= table_coarse_bits(key);
        table->fine[hash & (words - 1)] |= table_fine_bits(hash);
    }
    return table;
}

static const struct table *fill(struct worker *worker, struct part *part,
                                const struct splits *splits, size_t pairs)
{
    enum { MOST_KEYS_FORESEEN = 1 << 15 };
    struct key_set keys = {0};
    bool complete = part->size == 1 ? enter_card(worker, &keys, part)
                                    : make_room(worker, &keys,
                                                SMALLER(pairs * KEYS_OF_PAIR, MOST_KEYS_FORESEEN));
    for (size_t i = 0; complete && i < splits->count; i++)
        complete = enter_split(worker, &keys, &splits->items[i]);
    const struct table *table = complete ? pack(worker, &keys) : NULL;
    key_set_free(&keys);
    return table;
}

static const struct table *build_within(struct worker *worker, struct part *part, uint64_t rent)
{
    const struct table *table = atomic_load_explicit(&part->table, memory_order_acquire);
    if (table || atomic_load(&part->table_claimed))
        return table;
    const struct splits *splits = part_splits(worker, part);
    if (!splits)
        return NULL;
    size_t pairs = 0;
    for (size_t i = 0; i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        const struct table *bs = build_within(worker, split->b, rent / SHARE_FOR_EACH_SIDE);
        const struct values *as = bs ? part_values(worker, split->a) : NULL;
        if (!as)
            return NULL;
        pairs += as->count * bs->count;
        if (pairs * WORK_OF_PAIR > rent + FREE_WORK)
            return NULL;
    }
    if (atomic_exchange(&part->table_claimed, true))
        return NULL;
    /* A table that memory does not allow stays claimed, so that nobody tries again. */
    table = fill(worker, part, splits, pairs);
    if (table)
        atomic_store_explicit(&part->table, table, memory_order_release);
    else if (worker->error)
        atomic_store(&part->table_claimed, false);
    return table;
}

const struct table *part_table(struct worker *worker, struct part *part)
{
    const struct table *table = atomic_load_explicit(&part->table, memory_order_acquire);
    if (table)
        return table;
    const uint64_t rent = atomic_load_explicit(&part->rent, memory_order_relaxed);
    if (rent < atomic_load_explicit(&part->next_offer, memory_order_relaxed))
        return NULL;
    atomic_store_explicit(&part->next_offer, rent + rent / 4 + 1, memory_order_relaxed);
    return build_within(worker, part, rent);
}
