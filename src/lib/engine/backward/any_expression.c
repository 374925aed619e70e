#include "lib/engine/backward/any_expression.h"

#include "lib/engine/backward/search.h"

/* Joins the next `count` cards with one move, as shallowly as can be. */
static struct expression *join_evenly(struct search_context *context, enum move move,
                                      unsigned *cards, unsigned count)
{
    if (count == 1)
        return &context->workspace->cards[bits_take(cards)];
    struct expression *a = join_evenly(context, move, cards, count / 2);
    struct expression *b = a ? join_evenly(context, move, cards, count - count / 2) : NULL;
    if (!b || !move_apply(context->spare, move, a->value, b->value) ||
        !rules_allow(&context->workspace->plan.rules, context->spare))
        return NULL;
    return expression_of_move(context, context->spare, move, a, b);
}

/* Tries the sum of all the cards, their product, and so on. One of these nearly always serves,
 * so that a big part need not list its values. */
static struct expression *try_even_joins(struct search_context *context, const struct part *part)
{
    for (unsigned moves = context->workspace->search->filters.moves; moves;) {
        unsigned cards = part->cards;
        struct expression *expression = join_evenly(context, bits_take(&moves), &cards, part->size);
        if (expression && !rational_is_zero(expression->value) &&
            (context->keep == KEEP_FIRST || expression->effort == 0))
            return expression;
    }
    return NULL;
}

static struct expression *try_every_value(struct search_context *context, struct part *part)
{
    const struct value_set *values =
        part_values(context, &context->workspace->search->filters.values, part);
    struct word_view view;
    struct expression *simplest = NULL;
    for (size_t i = 0; values && i < values->count && !context->error; i++) {
        if (value_is(values->items[i], 0))
            continue;
        for (struct expression *expression =
                 search_goal(context, part, value_view(&view, values->items[i]));
             expression; expression = expression->next)
            if (!simplest || expression_compare(expression, simplest) < 0)
                simplest = expression;
        if (context->keep == KEEP_FIRST)
            return simplest;
    }
    struct expression *alone =
        simplest && !context->error ? context_allocate(context, sizeof *alone) : NULL;
    if (alone) {
        *alone = *simplest;
        alone->next = NULL;
    }
    return alone;
}

struct expression *any_nonzero_expression(struct search_context *context, struct part *part)
{
    struct expression **known = &context->workspace->search->parts[part->index].any_nonzero;
    if (context->is_main && *known)
        return *known;
    struct expression *expression = try_even_joins(context, part);
    if (!expression)
        expression = try_every_value(context, part);
    if (context->is_main)
        *known = expression;
    return expression;
}
