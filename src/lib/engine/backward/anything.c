#include "lib/engine/backward/anything.h"

#include "lib/engine/backward/search.h"

/* Joins the next `count` cards with one move, as shallowly as can be. */
static struct expression *join_evenly(struct thread *thread, enum move move, unsigned *cards,
                                      unsigned count)
{
    if (count == 1)
        return &thread->workspace->cards[bits_take(cards)];
    struct expression *a = join_evenly(thread, move, cards, count / 2);
    struct expression *b = a ? join_evenly(thread, move, cards, count - count / 2) : NULL;
    if (!b || !move_apply(thread->spare, move, a->value, b->value) ||
        !rules_allow(&thread->workspace->plan.rules, thread->spare))
        return NULL;
    struct goal goal = {.value = thread->spare};
    goal_record(thread, &goal, move, a, b);
    return goal.expressions;
}

/* Spares a big part the listing of its values, nearly always. */
static struct expression *try_even_joins(struct thread *thread, const struct part *part)
{
    for (unsigned moves = thread->workspace->moves; moves;) {
        unsigned cards = part->cards;
        struct expression *expression = join_evenly(thread, bits_take(&moves), &cards, part->size);
        if (expression && !rational_is_zero(expression->value) &&
            (thread->keep == KEEP_FIRST || expression->effort == 0))
            return expression;
    }
    return NULL;
}

static struct expression *try_every_value(struct thread *thread, struct part *part)
{
    const struct values *values = part_values(thread, part);
    struct expression *simplest = NULL;
    for (size_t i = 0; values && i < values->count && !thread->error; i++) {
        if (rational_is_zero(values->items[i]))
            continue;
        for (struct expression *expression = search_goal(thread, part, values->items[i]);
             expression; expression = expression->next)
            if (!simplest || expression_compare(expression, simplest) < 0)
                simplest = expression;
        if (thread->keep == KEEP_FIRST)
            return simplest;
    }
    struct expression *alone =
        simplest && !thread->error ? thread_take(thread, sizeof *alone) : NULL;
    if (alone) {
        *alone = *simplest;
        alone->next = NULL;
    }
    return alone;
}

struct expression *anything_nonzero(struct thread *thread, struct part *part)
{
    if (thread->is_main && part->nonzero)
        return part->nonzero;
    struct expression *expression = try_even_joins(thread, part);
    if (!expression)
        expression = try_every_value(thread, part);
    if (thread->is_main)
        part->nonzero = expression;
    return expression;
}
