#include "lib/engine/forward/state.h"

bool forward_start(struct forward *forward, struct workspace *workspace, bool keeps_origins)
{
    *forward = (struct forward){&workspace->main,
                                .values = {.keeps_origins = keeps_origins, .keeps_index = true},
                                .largest_listed = TF24_MAX_NUMBERS};
    return parts_create(workspace) &&
           (forward->values.sets = parts_new_array(workspace, sizeof *forward->values.sets)) &&
           (forward->parts = parts_new_array(workspace, sizeof *forward->parts));
}

struct expression *member_express(const struct forward *forward, struct expression *next,
                                  struct member member)
{
    const struct origin *origin = origin_at(member);
    struct expression *node = next++;
    *node = (struct expression){
        .op = origin->op, .b_first = origin->b_first, .numbers = (uint8_t)member.part->size};
    if (origin->op == NO_STEP) {
        node->branch = origin->written;
        return next;
    }
    node->a = next;
    if (expression_operator(node)->position != POSITION_BETWEEN)
        return member_express(forward, next,
                              (struct member){member.part, member.set, *origin->operands});
    const struct split *split = &member.part->splits->items[origin->split];
    const struct member a = {split->a, forward->values.sets[split->a->index], origin->operands[0]};
    const struct member b = {split->b, forward->values.sets[split->b->index], origin->operands[1]};
    node->b = member_express(forward, next, a);
    return member_express(forward, node->b, b);
}

int members_compare(const void *first, const void *second)
{
    const struct member a = *(const struct member *)first;
    const struct member b = *(const struct member *)second;
    int order = value_compare(value_at(a), value_at(b));
    if (order == 0)
        order = origin_is_simpler(origin_at(b), origin_at(a)) -
                origin_is_simpler(origin_at(a), origin_at(b));
    return order != 0 ? order : COMPARE(a.part, b.part);
}
