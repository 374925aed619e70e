#include "lib/engine/backward/sorted.h"

enum {
    WORK_OF_PAIR = 2 * WORK_OF_EXACT_STEP,
    FREE_WORK = 4 * WORK_OF_PAIR,
    SHARE_FOR_EACH_SIDE = 4, /* a missing list of a side b may cost this fraction of the work */
    BYTES_TO_LIST_VALUE = 96
};

#define ANY_WORK UINT64_MAX

bool sorted_lists_init(struct sorted_lists *lists, struct workspace *workspace)
{
    *lists =
        (struct sorted_lists){.values.sets = parts_new_array(workspace, sizeof *lists->values.sets),
                              .parts = parts_new_array(workspace, sizeof *lists->parts),
                              BYTES_TO_LIST_VALUE};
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

/* NULL if the list, with those that it is made from, would cost more than the work given. */
static const struct sorted_values *list_within(struct search_context *context,
                                               struct sorted_lists *lists, struct part *part,
                                               uint64_t work)
{
    struct sorted_part *own = &lists->parts[part->index];
    const struct splits *splits = own->list ? NULL : part_splits(context, part);
    const bool is_needed = work == ANY_WORK;
    uint64_t pairs = 0;
    for (size_t i = 0; splits && i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        const struct sorted_values *bs =
            list_within(context, lists, split->b, is_needed ? work : work / SHARE_FOR_EACH_SIDE);
        const struct sorted_values *as = bs ? sorted_list(context, lists, split->a) : NULL;
        pairs += as ? (uint64_t)as->count * bs->count : 0;
        if (!as || (!is_needed && pairs * WORK_OF_PAIR > work + FREE_WORK))
            return NULL;
    }
    if (!splits ||
        !(is_needed ||
          context_can_spare(context, pairs * MOVE_COUNT * lists->bytes_of_value, SAVING_GREAT)))
        return own->list;
    /* If another thread is making a list that is needed, this one waits for it. */
    do {
        if (!own->list && !atomic_exchange(&own->is_claimed, true)) {
            own->list = build(context, lists, part);
            own->is_claimed = own->list != NULL;
        }
    } while (is_needed && !own->list && context_add_work(context, 1));
    return own->list;
}

const struct sorted_values *sorted_list(struct search_context *context, struct sorted_lists *lists,
                                        struct part *part)
{
    return list_within(context, lists, part, ANY_WORK);
}

const struct sorted_values *sorted_list_if_worthwhile(struct search_context *context,
                                                      struct sorted_lists *lists, struct part *part)
{
    struct sorted_part *own = &lists->parts[part->index];
    const uint64_t work = own->work_spent;
    if (own->list || work < own->next_review)
        return own->list;
    own->next_review = work + work / 4 + 1;
    return list_within(context, lists, part, work);
}
