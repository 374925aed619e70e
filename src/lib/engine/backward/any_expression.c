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

/* The simplest of a list, cut loose from it. A pack stands for many, so its operands are chosen in
 * the same way. */
static struct expression *take_simplest(struct search_context *context, struct expression *list,
                                        struct expression *simplest)
{
    for (; list && context_add_work(context, 1); list = list->next) {
        struct expression alone = *list;
        alone.next = NULL;
        if (context->keep == KEEP_EVERY && list->a) {
            struct expression *a = take_simplest(context, list->a, NULL);
            struct expression *b = take_simplest(context, list->b, NULL);
            if (!a || !b)
                return NULL;
            alone.peak = rational_size(alone.value);
            expression_join(&alone, a, b);
        }
        if ((!simplest || expression_compare(&alone, simplest) < 0) &&
            (simplest = context_allocate(context, sizeof *simplest)))
            *simplest = alone;
    }
    return context->error ? NULL : simplest;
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
        simplest = take_simplest(
            context, search_goal(context, part, value_view(&view, values->items[i])), simplest);
        if (context->keep == KEEP_FIRST)
            return simplest;
    }
    return context->error ? NULL : simplest;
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
