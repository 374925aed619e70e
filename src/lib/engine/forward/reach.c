#include "lib/engine/forward/reach.h"

#include "lib/engine/forward/state.h"

enum { VALUES_WORTH_THREADS = 2000, SMALLEST_SHARED_HAND = 6, MOST_SHARES = 4 };

/* The parts of one size, which need only smaller ones. */
struct layer {
    struct forward *forward;
    struct range range;
    struct part **parts;
    bool skips_whole;
};

/* The biggest sets belong to the whole hand and to the parts that lack one card. The first need
 * keep only the values in the range, and the others only the values that one step with the missing
 * card brings into the range. */
static void list_part(struct search_context *context, void *data, size_t item)
{
    const struct layer *layer = data;
    const struct workspace *workspace = context->workspace;
    const struct rules *rules = &workspace->plan.rules;
    struct part *part = layer->parts[item];
    const unsigned others = (1U << workspace->size) - 1 - part->cards;
    const bool has_gap = (part->cards + (part->cards & -part->cards)) & part->cards;
    if ((rules->ordered && !rules->subset && has_gap) || (others == 0 && layer->skips_whole))
        return;
    struct enumeration enumeration = {context, &layer->forward->values, .part = part};
    const struct value card =
        value_of(workspace->question->cards[others ? __builtin_ctz(others) : 0]);
    if (part->size + 1 == workspace->size && part->size > 1 && rules->operators <= ARITHMETIC &&
        !rules->points)
        enumeration.last_card = &card;
    if (others == 0 || enumeration.last_card)
        enumeration.wanted = layer->range;
    enumerate(enumeration);
}

static bool list_parts(struct forward *forward, struct workspace *workspace, struct range range,
                       bool keeps_origins, bool skips_whole)
{
    do {
        if (!forward_start(forward, workspace, keeps_origins))
            continue;
        forward->values.keeps_index = false;
        size_t values = 0;
        for (size_t first = 1, end = 1; first < workspace->part_count; first = end) {
            end = parts_end_of_size(workspace, first);
            struct layer layer = {forward, range, &workspace->by_size[first], skips_whole};
            workspace_for(workspace, values > VALUES_WORTH_THREADS, end - first, list_part, &layer);
            for (size_t i = first; i < end; i++) {
                const struct value_set *set = forward->values.sets[workspace->by_size[i]->index];
                values += set ? set->count : 0;
            }
        }
    } while (workspace->helpers && workspace_prepare_retry(workspace));
    return !workspace->main.error;
}

/* Stores the roots' members that are in the range, if there is an array. Returns how many. */
static size_t list_members(struct forward *forward, struct range range, struct member *members)
{
    const struct workspace *workspace = forward->context->workspace;
    size_t count = 0;
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        struct part *root = workspace->by_size[i];
        const struct value_set *set = part_values(forward->context, &forward->values, root);
        for (size_t k = 0; set && k < set->count; k++) {
            if (members && range_wants(range, set->items[k]))
                members[count] = (struct member){root, set, k};
            count += range_wants(range, set->items[k]);
        }
    }
    return count;
}

void reach_list(struct workspace *workspace, struct range range, reach_visitor *visit, void *data)
{
    struct search_context *context = &workspace->main;
    struct forward forward;
    if (!list_parts(&forward, workspace, range, true, false))
        return;
    const size_t count = list_members(&forward, range, NULL);
    struct member *members =
        context->error ? NULL : context_allocate(context, count * sizeof *members);
    if (!members)
        return;
    list_members(&forward, range, members);
    context_sort(context, members, count, sizeof *members, members_compare);
    for (size_t i = 0; i < count && context_add_work(context, workspace->size * WORK_OF_EXACT_STEP);
         i++) {
        if (i > 0 && value_equal(value_at(members[i - 1]), value_at(members[i])))
            continue;
        struct word_view view;
        struct expression nodes[MOST_NODES];
        member_express(&forward, nodes, members[i]);
        nodes->value = value_view(&view, value_at(members[i]));
        if (!visit(data, nodes))
            break;
    }
}

/* Each thread makes every step of the whole hand, but keeps only its own share of the values. */
struct division {
    struct forward *forward;
    uint64_t shares;
    _Atomic uint64_t count;
};

static void count_share(struct search_context *context, void *data, size_t share)
{
    struct division *division = data;
    const struct workspace *workspace = context->workspace;
    const struct value_set *set = enumerate((struct enumeration){
        context, &division->forward->values, workspace->by_size[workspace->part_count - 1],
        .share_bits = division->shares - 1, .share = share});
    division->count += set ? set->count : 0;
}

static uint64_t count_in_shares(struct workspace *workspace)
{
    struct forward forward;
    struct division division = {
        &forward, workspace->limits.settings->threads < MOST_SHARES ? 2 : MOST_SHARES, 0};
    if (list_parts(&forward, workspace, (struct range){0}, false, true))
        workspace_for(workspace, true, (size_t)division.shares, count_share, &division);
    return division.count;
}

uint64_t reach_count(struct workspace *workspace, struct range range, bool *reached)
{
    struct search_context *context = &workspace->main;
    struct forward forward;
    struct value_set merged = {0};
    uint64_t count = 0;
    const struct rules *rules = &workspace->plan.rules;
    if (workspace->plan.uses_threads && !range.is_set && !rules->subset &&
        !operators_unary(rules->operators) && workspace->question->size >= SMALLEST_SHARED_HAND) {
        const uint64_t shared = count_in_shares(workspace);
        if (!workspace_prepare_retry(workspace))
            return shared;
    }
    if (!list_parts(&forward, workspace, range, false, false))
        return 0;
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        const struct value_set *set = forward.values.sets[workspace->by_size[i]->index];
        for (size_t k = 0; k < set->count && context_add_work(context, 1); k++) {
            if (!range_wants(range, set->items[k]))
                continue;
            if (reached)
                reached[set->items[k].numerator - range.first] = true;
            else
                count += !rules->subset ||
                         value_set_offer(context, &merged, set->items[k], NULL) != NO_VALUE;
        }
    }
    return count;
}
