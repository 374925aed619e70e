#include "lib/engine/backward/sorted.h"

enum { BYTES_TO_LIST_VALUE = 96 };

bool sorted_lists_init(struct sorted_lists *lists, struct workspace *workspace)
{
    *lists =
        (struct sorted_lists){.values.sets = parts_new_array(workspace, sizeof *lists->values.sets),
                              .parts = parts_new_array(workspace, sizeof *lists->parts),
                              BYTES_TO_LIST_VALUE,
                              parts_largest_worth_listing((unsigned)workspace->size)};
    for (size_t i = 0; i < workspace->size; i++)
        lists->bytes_of_value +=
            integer_words(mpq_numref(workspace->cards[i].value)) * sizeof(uint64_t) / 2;
    return !workspace->main.error;
}

static const struct sorted_values *build(struct search_context *context, struct sorted_lists *lists,
                                         struct part *part)
{
    const struct value_set *set = part_values(context, &lists->values, part);
    struct sorted_values *sorted =
        set ? context_allocate(context, sizeof *sorted + set->count * sizeof(double)) : NULL;
    if (!sorted)
        return NULL;
    context_sort(context, set->items, set->count, sizeof *set->items, values_compare);
    *sorted = (struct sorted_values){set->count, set->items};
    for (size_t i = 0; i < set->count && context->workspace->plan.uses_intervals; i++) {
        const double estimate = value_estimate(set->items[i]);
        sorted->estimates[i] = i > 0 ? LARGER(estimate, sorted->estimates[i - 1]) : estimate;
    }
    return context->error ? NULL : sorted;
}

const struct sorted_values *sorted_list(struct search_context *context, struct sorted_lists *lists,
                                        struct part *part, bool is_needed)
{
    struct sorted_part *own = &lists->parts[part->index];
    if (own->list || (!is_needed && (part->size > lists->largest_listed || own->is_too_big)))
        return own->list;

    const struct splits *splits = part_splits(context, part);
    bool fits = splits != NULL;
    uint64_t pairs = 0;
    for (size_t i = 0; fits && i < splits->count; i++) {
        const struct sorted_values *as = sorted_list(context, lists, splits->items[i].a, true);
        const struct sorted_values *bs = sorted_list(context, lists, splits->items[i].b, is_needed);
        fits = as && bs;
        pairs += fits ? (uint64_t)as->count * bs->count : 0;
    }
    if (!fits ||
        !(is_needed ||
          context_can_spare(context, pairs * MOVE_COUNT * lists->bytes_of_value, SAVING_GREAT))) {
        own->is_too_big = true;
        return NULL;
    }

    /* If another thread is making the list, this one waits for it. */
    do {
        if (!own->list && !atomic_exchange(&own->is_claimed, true)) {
            own->list = build(context, lists, part);
            own->is_claimed = own->list != NULL;
        }
    } while (!own->list && context_add_work(context, 1));
    return own->list;
}
