#include "lib/engine/backward/swallow.h"

#include "lib/engine/backward/anything.h"
#include "lib/engine/backward/search.h"

enum { MOST_CARDS_OF_ZERO = 3, MOST_CARDS_OF_GOAL = 4 };

/* NULL unless the piece lies within the part and leaves something. */
static struct part *part_without(const struct workspace *workspace, struct part *part,
                                 const struct part *piece)
{
    return piece == part || piece->cards & ~part->cards ? NULL : part - (piece - workspace->parts);
}

static struct expression *join(struct thread *thread, mpq_srcptr value, enum move move,
                               struct expression *a, struct expression *b)
{
    struct goal goal = {.value = value};
    goal_record(thread, &goal, move, a, b);
    return goal.expressions;
}

static struct expression *make_zero(struct thread *thread, struct part *part)
{
    const struct workspace *workspace = thread->workspace;
    struct word_view view;
    for (struct part **piece = workspace->by_size + 1;
         (*piece)->size <= MOST_CARDS_OF_ZERO && !thread->error; piece++) {
        struct part *rest = part_without(workspace, part, *piece);
        struct expression *zero =
            rest ? search_goal(thread, *piece, rational_view(&view, 0)) : NULL;
        struct expression *anything = zero ? anything_nonzero(thread, rest) : NULL;
        if (anything)
            return join(thread, zero->value, A_TIMES_B, zero, anything);
    }
    return NULL;
}

struct expression *swallow_rest(struct thread *thread, struct part *part, mpq_srcptr value)
{
    const struct workspace *workspace = thread->workspace;
    assert(workspace->size > MOST_CARDS_OF_GOAL && thread->keep == KEEP_FIRST);
    if (rational_is_zero(value))
        return make_zero(thread, part);
    const enum move move = workspace->plan.rules.operators & TF24_ADD ? A_PLUS_B : A_MINUS_B;
    for (struct part **piece = workspace->by_size + 1;
         (*piece)->size <= MOST_CARDS_OF_GOAL && !thread->error; piece++) {
        struct part *rest = part_without(workspace, part, *piece);
        struct expression *found = rest ? search_goal(thread, *piece, value) : NULL;
        struct expression *zero = found ? make_zero(thread, rest) : NULL;
        if (zero)
            return join(thread, value, move, found, zero);
    }
    return NULL;
}
