/* Every expression ends in one step that joins two sides, which between them use all its cards.
 * So to make a goal from some cards: split them in two in every way, go through every value a of
 * the smaller side and every move, and work out the one value that side b would have to make. That
 * is a goal again, for fewer cards. Where it can be met, record the step.
 *
 * Nothing else decides an answer. The shortcuts only skip work whose outcome is known. */
#include "lib/engine/backward/search.h"

#include "lib/engine/backward/any_expression.h"

static void record(struct search_context *context, struct goal *goal, const struct split *split,
                   struct value a, enum move move, struct expression *bs)
{
    struct word_view view;
    if (bs)
        goal_record(context, goal, move, search_goal(context, split->a, value_view(&view, a)), bs);
}

static void try_move(struct search_context *context, struct goal *goal, const struct split *split,
                     struct value a, enum move move)
{
    struct word_view view;
    struct value b = a;
    const enum need need =
        value_undo(&b, move, a, value_of(goal->value), context->needs[goal->part->size]);
    if (need == NEED_ANYTHING)
        record(context, goal, split, a, move, any_nonzero_expression(context, split->b));
    /* Beside a zero, b may be zero too, unless it is the divisor. */
    if (need == NEED_VALUE ||
        (need == NEED_ANYTHING && move == A_TIMES_B && !goal_is_finished(context, goal)))
        record(context, goal, split, a, move, search_goal(context, split->b, value_view(&view, b)));
}

void search_split(struct search_context *context, struct frame *frame, const struct split *split)
{
    const struct value_set *as = shortcut_values_to_try(context, frame, split);
    unsigned moves = 0;
    for (size_t i = 0; as && shortcut_next_value(context, frame, split, &i, &moves); i++)
        while (moves && !goal_is_finished(context, &frame->goal))
            try_move(context, &frame->goal, split, as->items[i],
                     shortcut_take_move(context, &moves, as->items[i]));
}

struct expression *search_goal(struct search_context *context, struct part *part, mpq_srcptr value)
{
    if (part->size == 1) {
        struct expression *card = &context->workspace->cards[__builtin_ctz(part->cards)];
        return rational_equal(card->value, value) ? card : NULL;
    }
    if (!rules_allow(&context->workspace->plan.rules, value))
        return NULL;
    struct frame frame = {.goal = {.part = part, .value = value}};
    const struct splits *splits = part_splits(context, part);
    if (splits && !shortcut_settles(context, &frame)) {
        for (size_t i = 0; i < splits->count && !goal_is_finished(context, &frame.goal); i++)
            search_split(context, &frame, shortcut_split_to_try(context, splits, i));
        shortcut_remember(context, &frame);
    }
    return context->error ? NULL : frame.goal.expressions;
}
