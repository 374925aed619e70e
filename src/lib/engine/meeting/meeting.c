#include "lib/engine/meeting/meeting.h"

#include "lib/engine/meeting/derive.h"
#include "lib/engine/meeting/settle.h"

static void set_finding(const struct forward *forward, struct member found,
                        struct findings *findings)
{
    struct search_context *context = forward->context;
    struct word_view view;
    struct expression nodes[MOST_NODES];
    const size_t count = (size_t)(member_express(forward, nodes, found) - nodes);
    struct expression *kept = context_allocate(context, count * sizeof *kept);
    if (kept) {
        member_express(forward, kept, found);
        kept->value = context_copy(context, value_view(&view, value_at(found)));
        findings_set_one(context->workspace, kept, findings);
    }
}

/* Roots come by size, and a solution with fewer cards is always the simpler. */
static void find_target(struct forward *forward, struct findings *findings)
{
    struct search_context *context = forward->context;
    const struct workspace *workspace = context->workspace;
    const struct value target = value_of(workspace->question->target);
    struct origin best = {.cost = UINT64_MAX};
    for (size_t i = parts_first_root(workspace); i < workspace->part_count && !context->error;
         i++) {
        struct part *root = workspace->by_size[i];
        if (findings->count > 0 &&
            (context->keep == KEEP_FIRST || best.cost >> COST_OF_NUMBER < root->size))
            break;
        forward->largest_listed = workspace->plan.asks_big_parts
                                      ? parts_largest_worth_listing(root->size)
                                      : LARGER(root->size - 1, 1);
        const uint32_t index = settle(forward, root, target);
        const struct member found = {root, forward->values.sets[root->index], index};
        if (index != NO_VALUE && origin_is_simpler(origin_at(found), &best)) {
            best = *origin_at(found);
            set_finding(forward, found, findings);
        }
    }
    findings->solvable = findings->count > 0;
}

/* The lower value on a tie, and then the simpler expression. */
static void find_nearest(struct forward *forward, struct findings *findings)
{
    struct search_context *context = forward->context;
    const struct workspace *workspace = context->workspace;
    struct member best = {0};
    mpq_ptr least_miss = context->needs[0];
    mpq_ptr miss = context->needs[1];
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        struct member next = {workspace->by_size[i],
                              part_values(context, &forward->values, workspace->by_size[i]), 0};
        for (; context_add_work(context, WORK_OF_EXACT_STEP) && next.index < next.set->count;
             next.index++) {
            struct word_view view;
            mpq_sub(miss, value_view(&view, value_at(next)), workspace->question->target);
            mpq_abs(miss, miss);
            const int order = best.set ? rational_compare(miss, least_miss) : -1;
            if (order < 0 || (order == 0 && members_compare(&next, &best) < 0)) {
                best = next;
                mpq_swap(least_miss, miss);
            }
        }
    }
    if (best.set && !context->error)
        set_finding(forward, best, findings);
}

void meeting_ask(struct workspace *workspace, struct findings *findings)
{
    const struct question *question = workspace->question;
    struct forward forward;
    *findings = (struct findings){0};
    if (!forward_start(&forward, workspace, question->keep <= KEEP_SIMPLEST))
        return;
    if (question->keep > KEEP_SIMPLEST)
        findings_gather(workspace, derive, &forward, findings);
    else
        find_target(&forward, findings);
    if (question->closest && findings->count == 0)
        find_nearest(&forward, findings);
}
