#include "lib/engine/filters/residue_table.h"

enum {
    WORK_OF_PAIR = 4,        /* to enter what one value of each side combines to */
    FREE_WORK = 128,         /* enough for any table of three numbers */
    SHARE_FOR_EACH_SIDE = 8, /* a missing table of a side b may cost this fraction of the rent */
    BYTES_OF_KEY = 24,
    BATCH = 256
};

bool residue_of(struct thread *thread, struct residue *residue, mpq_srcptr number)
{
    if (!modulus_reduce(residue, thread->workspace->modulus, number) && !thread->error)
        thread->error = ERROR_UNSUITABLE_PRIME;
    return thread_work(thread, WORK_OF_EXACT_STEP);
}

const struct residue *part_residues(struct thread *thread, struct part *part)
{
    const struct residue *known = atomic_load_explicit(&part->residues, memory_order_acquire);
    if (known)
        return known;
    const struct values *values = part_values(thread, part);
    struct residue *residues =
        values ? thread_take(thread, values->count * sizeof *residues) : NULL;
    if (!residues)
        return NULL;
    for (size_t i = 0; i < values->count; i++)
        if (!residue_of(thread, &residues[i], values->items[i]))
            return NULL;
    atomic_store_explicit(&part->residues, residues, memory_order_release);
    return residues;
}

static bool make_room(struct thread *thread, struct key_set *keys, size_t extra)
{
    const size_t capacity = key_set_capacity_for(keys, extra);
    if (keys->slots && capacity == keys->capacity)
        return true;
    const uint64_t bytes = (uint64_t)capacity * (sizeof *keys->slots + BYTES_OF_KEY / 2);
    const bool is_small = bytes / 4 <= thread->limits->budget.limit / thread->workspace->part_count;
    return thread_can_spare(thread, bytes, is_small ? SAVING_GREAT : SAVING_FAIR) &&
           thread_got(thread, key_set_reserve(keys, extra) ? keys->slots : NULL);
}

static bool enter_split(struct thread *thread, struct key_set *keys, const struct split *split)
{
    const struct residue *as = part_residues(thread, split->a);
    if (!as)
        return false;
    const size_t a_count = split->a->values->count;
    const struct residue_table *bs = split->b->table;
    for (size_t first = 0; first < bs->count; first += BATCH) {
        const size_t count = SMALLER(bs->count - first, BATCH);
        uint64_t reciprocals[BATCH];
        modulus_invert_all(reciprocals, thread->workspace->modulus, bs->keys + first, count);
        for (size_t a = 0; a < a_count; a++) {
            if (!make_room(thread, keys, count * KEYS_OF_PAIR) ||
                !thread_work(thread, count * WORK_OF_PAIR))
                return false;
            residue_keys_combine(keys, thread->workspace->modulus,
                                 thread->workspace->plan.rules.operators, as[a], bs->keys + first,
                                 reciprocals, count);
        }
    }
    return true;
}

static bool enter_card(struct thread *thread, struct key_set *keys, struct part *part)
{
    const struct residue *card = part_residues(thread, part);
    if (!card || !make_room(thread, keys, 1))
        return false;
    residue_keys_enter(keys, thread->workspace->modulus, card->value);
    return true;
}

static const struct residue_table *fill(struct thread *thread, struct part *part,
                                        const struct splits *splits, uint64_t pairs)
{
    enum { MOST_KEYS_FORESEEN = 1 << 15 };
    struct key_set keys = {0};
    bool complete =
        part->size == 1
            ? enter_card(thread, &keys, part)
            : make_room(thread, &keys, (size_t)SMALLER(pairs * KEYS_OF_PAIR, MOST_KEYS_FORESEEN));
    for (size_t i = 0; complete && i < splits->count; i++)
        complete = enter_split(thread, &keys, &splits->items[i]);
    const struct residue_table *table = complete ? residue_table_pack(&thread->arena, &keys) : NULL;
    if (complete)
        thread_got(thread, table);
    key_set_free(&keys);
    settings_note_method(thread->limits->settings, METHOD_RESIDUE_TABLE);
    return table;
}

static const struct residue_table *build_within(struct thread *thread, struct part *part,
                                                uint64_t rent)
{
    const struct residue_table *table = atomic_load_explicit(&part->table, memory_order_acquire);
    if (table || atomic_load(&part->table_claimed))
        return table;
    const struct splits *splits = part_splits(thread, part);
    if (!splits)
        return NULL;
    uint64_t pairs = 0;
    for (size_t i = 0; i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        const struct residue_table *bs = build_within(thread, split->b, rent / SHARE_FOR_EACH_SIDE);
        const struct values *as = bs ? part_values(thread, split->a) : NULL;
        if (!as)
            return NULL;
        pairs += (uint64_t)as->count * bs->count;
        if (pairs * WORK_OF_PAIR > rent + FREE_WORK)
            return NULL;
    }
    if (atomic_exchange(&part->table_claimed, true))
        return NULL;
    /* A table that memory does not allow stays claimed, so that nobody tries again. */
    table = fill(thread, part, splits, pairs);
    if (table)
        atomic_store_explicit(&part->table, table, memory_order_release);
    else if (thread->error)
        atomic_store(&part->table_claimed, false);
    return table;
}

const struct residue_table *part_table(struct thread *thread, struct part *part)
{
    const struct residue_table *table = atomic_load_explicit(&part->table, memory_order_acquire);
    if (table)
        return table;
    const uint64_t rent = atomic_load_explicit(&part->rent, memory_order_relaxed);
    if (rent < atomic_load_explicit(&part->next_offer, memory_order_relaxed))
        return NULL;
    atomic_store_explicit(&part->next_offer, rent + rent / 4 + 1, memory_order_relaxed);
    return build_within(thread, part, rent);
}
