#include "lib/engine/backward/shortcuts.h"

#include "lib/engine/filters/height.h"

enum { SMALLEST_COSTLY_PART = 4, SMALLEST_BIG_PART = 7, BRANCHES_OF_VALUE = 8, SPLIT_SHIFT = 48 };

/* Work on failed goals counts towards the cost of a residue table for the part. */
static void note_failure(struct search_context *context, const struct frame *frame)
{
    struct part_filter *filter =
        &context->workspace->search->filters.parts[frame->goal.part->index];
    if (!frame->goal.expressions && !atomic_load_explicit(&filter->table, memory_order_relaxed))
        atomic_fetch_add_explicit(&filter->work_spent,
                                  context->work - frame->work_before + WORK_OF_EXACT_STEP,
                                  memory_order_relaxed);
}

/* The search for one solution of a small hand seldom meets a goal twice, and builds no table. */
static bool is_brief(const struct search_context *context)
{
    return context->keep <= KEEP_SIMPLEST && context->workspace->size <= SMALLEST_COSTLY_PART;
}

bool shortcut_settles(struct search_context *context, struct frame *frame)
{
    if (is_brief(context))
        return false;
    const struct plan *plan = &context->workspace->plan;
    struct search_state *search = context->workspace->search;
    struct goal *goal = &frame->goal;
    frame->work_before = context->work;
    goal->is_root = search->splits_listed && goal->part == search->root;
    if (!plan->uses_heights || height_allows(context, &search->filters, goal->part, goal->value)) {
        frame->hash = rational_hash(goal->value);
        if (!goal_recall(goal, &search->parts[goal->part->index].settled_goals, frame->hash))
            return false;
    }
    note_failure(context, frame);
    return true;
}

static bool is_worth_remembering(const struct search_context *context, const struct goal *goal)
{
    /* A shared root has only this thread's share of its solutions. */
    if (goal->is_root)
        return false;
    if (goal->expressions)
        return context->keep != KEEP_FIRST;
    const unsigned size = goal->part->size;
    return size >= SMALLEST_COSTLY_PART &&
           context_can_spare(context, sizeof(struct settled_goal),
                             size >= SMALLEST_BIG_PART ? SAVING_GREAT : SAVING_SLIGHT);
}

/* Remembering goals saves searching again for the many orders in which one sum can be taken
 * apart. */
void shortcut_remember(struct search_context *context, struct frame *frame)
{
    struct goal *goal = &frame->goal;
    if (is_brief(context))
        return;
    if (!context->error && is_worth_remembering(context, goal))
        goal_remember(context, goal,
                      &context->workspace->search->parts[goal->part->index].settled_goals,
                      frame->hash);
    note_failure(context, frame);
}

/* A rough guess: a split costs a sixteenth as much for each further card on side a. */
static double share_before(const struct splits *splits, size_t index)
{
    double before = 0;
    double total = 0;
    for (size_t i = 0; i < splits->count; i++) {
        const double cost = 1.0 / (double)(1U << 4 * splits->items[i].a->size);
        before += i < index ? cost : 0;
        total += cost;
    }
    return before / total;
}

/* Whether the goal has an expression of sums that is shallower than any on this split can be. */
static bool has_simpler_expression(const struct goal *goal, const struct split *split)
{
    return goal->expressions && goal->expressions->effort == 0 &&
           split->b->size > 1U << (goal->expressions->depth - 1);
}

const struct value_set *shortcut_values_to_try(struct search_context *context, struct frame *frame,
                                               const struct split *split)
{
    struct search_state *search = context->workspace->search;
    const struct part_filter *filters = search->filters.parts;
    const struct part *part = frame->goal.part;
    const size_t index = (size_t)(split - part->splits->items);
    if (context->is_main && part->size >= SMALLEST_BIG_PART &&
        part->size == context->workspace->size)
        context->limits->share_done = share_before(part->splits, index);
    if (filters[split->a->index].is_ruled_out || filters[split->b->index].is_ruled_out ||
        (frame->goal.is_root && atomic_load(&search->splits_listed[index])) ||
        (context->keep == KEEP_SIMPLEST && has_simpler_expression(&frame->goal, split)))
        return NULL;
    return part_values(context, &search->filters.values, split->a);
}

/* A step that alone takes more effort than the simplest expression so far cannot improve on it. */
static unsigned moves_worth_trying(const struct search_context *context, const struct goal *goal)
{
    if (context->keep != KEEP_SIMPLEST || !goal->expressions ||
        goal->expressions->effort >= EFFORT_OF_DIVIDING)
        return ALL_MOVES;
    return (1U << (goal->expressions->effort < EFFORT_OF_MULTIPLYING ? A_TIMES_B : B_OVER_A)) - 1;
}

bool shortcut_next_value(struct search_context *context, struct frame *frame,
                         const struct split *split, size_t *index, unsigned *moves)
{
    struct goal *goal = &frame->goal;
    if (goal_is_finished(context, goal))
        return false;
    frame->filtered.value = goal->value;
    const unsigned passed =
        filter_next(context, &context->workspace->search->filters, &frame->filtered, split, index);
    goal->branch =
        ((uint64_t)(split - goal->part->splits->items) << SPLIT_SHIFT) + *index * BRANCHES_OF_VALUE;
    *moves = passed & moves_worth_trying(context, goal);
    return passed != 0;
}
