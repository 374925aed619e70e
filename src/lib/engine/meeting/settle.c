#include "lib/engine/meeting/settle.h"

#include "lib/engine/meeting/meet.h"

struct value_set *known_values(struct forward *forward, struct part *part)
{
    struct search_context *context = forward->context;
    if (part->size <= forward->largest_listed)
        return part_values(context, &forward->values, part);
    struct value_set *set = forward->values.sets[part->index];
    if (!set && (set = context_allocate_zeros(context, sizeof *set))) {
        set->is_partial = true;
        forward->values.sets[part->index] = set;
        enumerate_numerals(&(struct enumeration){context, &forward->values, part, .set = set});
    }
    return context->error ? NULL : set;
}

struct goal_enumeration {
    struct enumeration enumeration;
    struct value goal;
};

static bool add_step_to_goal(void *data, const struct pairing *pairing, uint32_t a, uint32_t b)
{
    struct goal_enumeration *wanted = data;
    enumerate_step(&wanted->enumeration, pairing, a, b, wanted->goal);
    return wanted->enumeration.context->keep != KEEP_FIRST;
}

/* A goal's last step has two operands, or else it has one, which is a goal again. */
static uint32_t settle_without(struct forward *forward, struct part *part, struct value goal,
                               unsigned excluded)
{
    struct search_context *context = forward->context;
    struct value_set *set = known_values(forward, part);
    if (!set || !set->is_partial)
        return set ? value_set_find(set, goal) : NO_VALUE;
    if (!value_is_allowed(goal, &context->workspace->plan.rules))
        return NO_VALUE;
    struct value_set *asked = &forward->parts[part->index].asked;
    const bool is_new = value_set_offer(context, asked, goal, NULL) != NO_VALUE;
    if (context->error)
        return NO_VALUE;
    struct goal_enumeration wanted = {
        {context, &forward->values, part, .set = set},
        asked->items[is_new ? asked->count - 1 : value_set_find(asked, goal)]};
    bool goes_on = !is_new || meet(forward, part, wanted.goal, add_step_to_goal, &wanted);
    /* If the goal was asked for before as the operand of a negation, negation was left out then.
     * So negation alone is tried again. */
    excluded |= is_new ? 0 : ~(unsigned)TF24_NEGATE;
    struct unary_source sources[MOST_SOURCES];
    for (size_t i = goes_on ? meet_sources(context, wanted.goal, excluded, sources) : 0;
         i-- > 0 && goes_on;) {
        const uint32_t operand =
            settle_without(forward, part, sources[i].value, source_excludes(sources[i]));
        if (operand != NO_VALUE)
            enumerate_unary_step(&wanted.enumeration, sources[i].op, operand, wanted.goal);
        goes_on = operand == NO_VALUE || context->keep != KEEP_FIRST;
    }
    return context->error ? NO_VALUE : value_set_find(set, wanted.goal);
}

uint32_t settle(struct forward *forward, struct part *part, struct value goal)
{
    return settle_without(forward, part, goal, 0);
}
