/* All that makes the search fast. Each shortcut skips work that cannot change the result, or picks
 * the order in which the result comes soonest. */
#pragma once

#include "lib/engine/backward/state.h"
#include "lib/engine/filters/filter.h"

/* One level of the search's recursion. */
struct frame {
    struct goal goal;
    struct filtered_goal filtered;
    uint64_t hash;
    uint64_t work_before;
};

/* Whether the goal needs no search: it has been met before, or is beyond the part's reach. */
bool shortcut_settles(struct search_context *context, struct frame *frame);
void shortcut_remember(struct search_context *context, struct frame *frame);

/* The values of side a, or NULL if the whole split can be skipped. */
const struct value_set *shortcut_values_to_try(struct search_context *context, struct frame *frame,
                                               const struct split *split);

/* Advances the index past values of side a that no move can use, and gives the moves to try with
 * the next. Returns false if there is no next value, or the goal is finished. */
bool shortcut_next_value(struct search_context *context, struct frame *frame,
                         const struct split *split, size_t *index, unsigned *moves);

/* Even splits give the shallowest expressions, so the simplest is sought there first. */
static inline const struct split *shortcut_split_to_try(const struct search_context *context,
                                                        const struct splits *splits, size_t turn)
{
    return &splits->items[context->keep == KEEP_SIMPLEST ? splits->count - 1 - turn : turn];
}

/* If a is zero, multiplication goes first: zero times anything meets a goal of zero at once, and
 * the sums could take long. */
static inline enum move shortcut_take_move(struct search_context *context, unsigned *moves,
                                           struct value a)
{
    context_add_work(context, WORK_OF_EXACT_STEP);
    if (!value_is(a, 0) || !(*moves & 1U << A_TIMES_B))
        return bits_take(moves);
    *moves &= ~(1U << A_TIMES_B);
    return A_TIMES_B;
}
