#include "lib/engine/backward/times_zero.h"

#include "lib/engine/backward/any_expression.h"
#include "lib/engine/backward/search.h"

enum { MOST_CARDS_OF_ZERO = 3, MOST_CARDS_OF_GOAL = 4 };

/* NULL unless the piece lies within the part and leaves something. */
static struct part *part_without(struct part *part, const struct part *piece)
{
    return piece == part || piece->cards & ~part->cards ? NULL : part - piece->index;
}

static struct expression *make_zero(struct search_context *context, struct part *part)
{
    const struct workspace *workspace = context->workspace;
    struct word_view view;
    for (struct part **piece = workspace->by_size + 1;
         (*piece)->size <= MOST_CARDS_OF_ZERO && !context->error; piece++) {
        struct part *rest = part_without(part, *piece);
        struct expression *zero =
            rest ? search_goal(context, *piece, rational_view(&view, 0)) : NULL;
        struct expression *anything = zero ? any_nonzero_expression(context, rest) : NULL;
        if (anything)
            return expression_of_move(context, zero->value, A_TIMES_B, zero, anything);
    }
    return NULL;
}

struct expression *times_zero_find(struct search_context *context, struct part *part,
                                   mpq_srcptr value)
{
    const struct workspace *workspace = context->workspace;
    assert(workspace->size > MOST_CARDS_OF_GOAL && context->keep == KEEP_FIRST);
    if (rational_is_zero(value))
        return make_zero(context, part);
    const enum move move = workspace->plan.rules.operators & TF24_ADD ? A_PLUS_B : A_MINUS_B;
    for (struct part **piece = workspace->by_size + 1;
         (*piece)->size <= MOST_CARDS_OF_GOAL && !context->error; piece++) {
        struct part *rest = part_without(part, *piece);
        struct expression *found = rest ? search_goal(context, *piece, value) : NULL;
        struct expression *zero = found ? make_zero(context, rest) : NULL;
        if (zero)
            return expression_of_move(context, value, move, found, zero);
    }
    return NULL;
}
