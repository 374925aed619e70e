#include "lib/engine/forward/whole_pass.h"

#include "lib/engine/forward/whole_set.h"
#include "lib/engine/workspace/parts.h"

enum { HEADROOM = 8, HIGHEST_TARGET = 1 << 22, LARGEST_HAND_WITH_ALL_SPLITS = 9 };

struct pass {
    struct range range;
    struct part **layer; /* the parts of one size */
    const struct word_list **lists;
};

bool whole_pass_is_sound_for(const struct rules *rules, const struct question *question,
                             struct range range)
{
    int64_t card = 0;
    for (size_t i = 0; i < question->size; i++)
        if (!rational_to_word(&card, question->cards[i], HIGHEST_TARGET) || card < 0)
            return false;
    return rules_are_arithmetic(rules) && rules->max == 0 && range.last >= 0 &&
           range.last <= HIGHEST_TARGET;
}

static void list_part(struct search_context *context, void *data, size_t item)
{
    const struct pass *pass = data;
    const struct workspace *workspace = context->workspace;
    struct part *part = pass->layer[item];
    const uint32_t ceiling =
        (uint32_t)pass->range.last * (part->size < workspace->size ? HEADROOM : 1);
    const struct splits *splits = part_splits(context, part);
    struct whole_set set;
    if (whole_set_init(&set, &workspace->plan.rules, ceiling) && splits) {
        whole_set_restart(&set, ceiling);
        if (part->size == 1)
            whole_set_enter(&set, (uint32_t)mpz_get_ui(mpq_numref(
                                      workspace->question->cards[__builtin_ctz(part->cards)])));
        for (const struct split *split = splits->items; split < splits->items + splits->count;
             split++) {
            const struct word_list *as = pass->lists[split->a->index];
            const struct word_list *bs = pass->lists[split->b->index];
            if ((workspace->size <= LARGEST_HAND_WITH_ALL_SPLITS || split->a->size == 1) &&
                context_add_work(context, (uint64_t)as->count * bs->count))
                whole_set_combine(&set, as, bs);
        }
        pass->lists[part->index] = set.found.failed ? NULL : whole_set_list(&set, &context->arena);
    }
    context_check_memory(context, pass->lists[part->index]);
    whole_set_free(&set);
}

void whole_pass(struct workspace *workspace, struct range range, bool *reached)
{
    struct pass pass = {.range = range};
    if (!parts_create(workspace) ||
        !(pass.lists = parts_new_array(workspace, sizeof(struct word_list *))))
        return;
    for (size_t first = 1, end = 1; first < workspace->part_count && !workspace->main.error;
         first = end) {
        end = parts_end_of_size(workspace, first);
        pass.layer = &workspace->by_size[first];
        workspace_for(workspace, pass.layer[0]->size > CLASSIC_SIZE, end - first, list_part, &pass);
    }
    for (size_t i = parts_first_root(workspace);
         i < workspace->part_count && !workspace->main.error; i++) {
        const struct word_list *list = pass.lists[workspace->by_size[i]->index];
        for (size_t k = 0; k < list->count && list->items[k] <= (uint32_t)range.last; k++)
            if ((int64_t)list->items[k] >= range.first)
                reached[(int64_t)list->items[k] - range.first] = true;
    }
}
