#include "lib/engine/filters/residue_table.h"

enum {
    WORK_OF_PAIR = 4,        /* to enter what one value of each side combines to */
    FREE_WORK = 128,         /* enough for any table of three numbers */
    SHARE_FOR_EACH_SIDE = 8, /* a missing table of a side b may cost this fraction of the work */
    MOST_KEYS_RESERVED = 1 << 15
};

struct table_builder {
    struct search_context *context;
    const struct modulus *modulus;
    struct key_set keys;
};

bool residue_of(struct search_context *context, const struct filters *filters,
                struct residue *residue, mpq_srcptr number)
{
    if (!modulus_reduce(residue, &filters->modulus, number) && !context->error)
        context->error = STOP_TO_CHANGE_PRIME;
    return context_add_work(context, WORK_OF_EXACT_STEP);
}

const struct residue *part_residues(struct search_context *context, struct filters *filters,
                                    struct part *part)
{
    struct part_filter *filter = &filters->parts[part->index];
    const struct residue *known = atomic_load_explicit(&filter->residues, memory_order_acquire);
    const struct value_set *values = known ? NULL : part_values(context, &filters->values, part);
    struct residue *residues =
        values ? context_allocate(context, values->count * sizeof *residues) : NULL;
    if (!residues)
        return known;
    struct word_view view;
    for (size_t i = 0; i < values->count; i++)
        if (!residue_of(context, filters, &residues[i], value_view(&view, values->items[i])))
            return NULL;
    atomic_store_explicit(&filter->residues, residues, memory_order_release);
    return residues;
}

static bool make_room(struct table_builder *builder, size_t extra)
{
    struct search_context *context = builder->context;
    struct key_set *keys = &builder->keys;
    const size_t capacity = key_set_capacity_for(keys, extra);
    if (keys->slots && capacity == keys->capacity)
        return true;
    const uint64_t bytes = (uint64_t)capacity * (sizeof *keys->slots + BYTES_OF_KEY / 2);
    const bool is_small =
        bytes / 4 <= context->limits->budget.limit / context->workspace->part_count;
    return context_can_spare(context, bytes, is_small ? SAVING_GREAT : SAVING_FAIR) &&
           context_check_memory(context, key_set_reserve(keys, extra) ? keys->slots : NULL);
}

static bool enter_batch(void *data, struct residue a, const struct residue_batch *bs)
{
    struct table_builder *builder = data;
    if (!make_room(builder, bs->count * KEYS_OF_PAIR) ||
        !context_add_work(builder->context, bs->count * WORK_OF_PAIR))
        return false;
    residue_keys_combine(&builder->keys, builder->modulus,
                         builder->context->workspace->plan.rules.operators, a, bs);
    return true;
}

static const struct residue_table *build(struct search_context *context, struct filters *filters,
                                         struct part *part, uint64_t pairs)
{
    struct table_builder builder = {context, .modulus = &filters->modulus};
    const struct residue *card = part->size == 1 ? part_residues(context, filters, part) : NULL;
    bool is_complete =
        !context->error &&
        make_room(&builder, (size_t)SMALLER(pairs * KEYS_OF_PAIR + 1, MOST_KEYS_RESERVED));
    if (is_complete && card)
        residue_keys_enter(&builder.keys, builder.modulus, card->value);
    for (size_t i = 0; is_complete && i < part->splits->count; i++) {
        const struct split *split = &part->splits->items[i];
        const struct residue *as = part_residues(context, filters, split->a);
        is_complete = as && residues_pair_up(
                                builder.modulus, as, filters->values.sets[split->a->index]->count,
                                filters->parts[split->b->index].table, enter_batch, &builder);
    }
    const struct residue_table *table =
        is_complete ? residue_table_pack(&context->arena, &builder.keys) : NULL;
    if (is_complete)
        context_check_memory(context, table);
    key_set_free(&builder.keys);
    settings_note_method(context->limits->settings, METHOD_RESIDUE_TABLE);
    return table;
}

/* NULL if the table, with those that it is made from, would cost more than the work given. */
static const struct residue_table *build_within(struct search_context *context,
                                                struct filters *filters, struct part *part,
                                                uint64_t work)
{
    struct part_filter *filter = &filters->parts[part->index];
    const struct residue_table *table = atomic_load_explicit(&filter->table, memory_order_acquire);
    const struct splits *splits =
        table || atomic_load(&filter->is_table_claimed) ? NULL : part_splits(context, part);
    if (!splits)
        return table;
    uint64_t pairs = 0;
    for (const struct split *split = splits->items; split < splits->items + splits->count;
         split++) {
        const struct residue_table *bs =
            build_within(context, filters, split->b, work / SHARE_FOR_EACH_SIDE);
        const struct value_set *as = bs ? part_values(context, &filters->values, split->a) : NULL;
        if (!as || (pairs += (uint64_t)as->count * bs->count) * WORK_OF_PAIR > work + FREE_WORK)
            return NULL;
    }
    if (atomic_exchange(&filter->is_table_claimed, true))
        return NULL;
    /* A table that memory does not allow stays claimed, so that no thread tries again. */
    table = build(context, filters, part, pairs);
    if (table)
        atomic_store_explicit(&filter->table, table, memory_order_release);
    else if (context->error)
        atomic_store(&filter->is_table_claimed, false);
    return table;
}

const struct residue_table *part_table(struct search_context *context, struct filters *filters,
                                       struct part *part)
{
    struct part_filter *filter = &filters->parts[part->index];
    const struct residue_table *table = atomic_load_explicit(&filter->table, memory_order_acquire);
    const uint64_t work = atomic_load_explicit(&filter->work_spent, memory_order_relaxed);
    if (table || work < atomic_load_explicit(&filter->next_review, memory_order_relaxed))
        return table;
    atomic_store_explicit(&filter->next_review, work + work / 4 + 1, memory_order_relaxed);
    return build_within(context, filters, part, work);
}
