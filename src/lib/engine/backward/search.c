/* Every expression ends in one step that joins two sides, which between them use all its cards.
 * So to make a goal from a part: cut the part in two in every way, go through every value a of the
 * smaller side and every move, and work out the one value that side b would have to make. That is
 * a goal again, for fewer cards. Where it can be met, record the step.
 *
 * Nothing else decides an answer. A filter skips moves that are sure to fail, and settled goals
 * are remembered, which folds together the many orders in which a sum can be taken apart. */
#include "lib/engine/backward/search.h"

#include "lib/engine/backward/anything.h"
#include "lib/engine/filters/height.h"

enum { SMALLEST_COSTLY_PART = 4, SMALLEST_BIG_PART = 7, BRANCHES_OF_VALUE = 8, SPLIT_SHIFT = 48 };

static bool is_finished(const struct thread *thread, const struct goal *goal)
{
    return thread->error || (goal->expressions && thread->keep == KEEP_FIRST);
}

/* The simplest solution of a big hand would cost a full search, but its small sides cost little. */
static struct expression *polish(struct thread *thread, const struct goal *goal, struct part *side,
                                 struct expression *found)
{
    if (!found || !thread->polishes || goal->part->size <= LARGEST_SIMPLIFIED_PART ||
        side->size > LARGEST_SIMPLIFIED_PART)
        return found;
    thread->keep = KEEP_SIMPLEST;
    found = search_goal(thread, side, found->value);
    thread->keep = KEEP_FIRST;
    return found;
}

static void record(struct thread *thread, struct goal *goal, const struct split *split,
                   mpq_srcptr a, enum move move, struct expression *bs)
{
    if (bs)
        goal_record(thread, goal, move,
                    polish(thread, goal, split->a, search_goal(thread, split->a, a)),
                    polish(thread, goal, split->b, bs));
}

static void try_move(struct thread *thread, struct goal *goal, const struct split *split,
                     mpq_srcptr a, enum move move)
{
    assert(split->b->size < goal->part->size);
    mpq_ptr b = thread->needs[goal->part->size];
    const enum need need = move_undo(b, move, a, goal->value);
    if (need == NEED_VALUE && rules_allow_card(&thread->workspace->plan.rules, b)) {
        record(thread, goal, split, a, move, search_goal(thread, split->b, b));
    } else if (need == NEED_ANYTHING) {
        record(thread, goal, split, a, move, anything_nonzero(thread, split->b));
        if (move == A_TIMES_B && !is_finished(thread, goal))
            record(thread, goal, split, a, move, search_goal(thread, split->b, a));
    }
}

/* A step that alone takes more effort than the simplest expression so far cannot improve on it. */
static unsigned moves_worth_trying(const struct thread *thread, const struct goal *goal)
{
    if (thread->keep != KEEP_SIMPLEST || !goal->expressions ||
        goal->expressions->effort >= EFFORT_OF_DIVIDING)
        return ALL_MOVES;
    return (1U << (goal->expressions->effort < EFFORT_OF_MULTIPLYING ? A_TIMES_B : B_OVER_A)) - 1;
}

void search_split(struct thread *thread, struct goal *goal, const struct splits *splits,
                  size_t index)
{
    const struct split *split = &splits->items[index];
    if (split->a->is_barren || split->b->is_barren)
        return;
    const struct values *as = part_values(thread, split->a);
    const uint64_t first_branch = (uint64_t)index << SPLIT_SHIFT;
    for (size_t i = 0; as && !is_finished(thread, goal); i++) {
        unsigned moves = filter_next(thread, goal->value, &goal->residue, split, &i);
        if (!moves)
            break;
        goal->branch = first_branch + i * BRANCHES_OF_VALUE;
        moves &= moves_worth_trying(thread, goal);
        /* Zero times anything ends the search at once, so it must not wait for the sums. */
        if ((moves & 1U << A_TIMES_B) && rational_is_zero(as->items[i])) {
            moves &= ~(1U << A_TIMES_B);
            try_move(thread, goal, split, as->items[i], A_TIMES_B);
        }
        while (moves && !is_finished(thread, goal) && thread_work(thread, WORK_OF_EXACT_STEP))
            try_move(thread, goal, split, as->items[i], bits_take(&moves));
    }
}

static bool is_worth_remembering(const struct thread *thread, const struct goal *goal)
{
    /* The simplest solution of a small hand seldom meets a goal twice. */
    if (thread->keep == KEEP_SIMPLEST && thread->workspace->size <= SMALLEST_COSTLY_PART)
        return false;
    if (goal->expressions)
        return thread->keep != KEEP_FIRST && !goal->part->splits_listed;
    const unsigned size = goal->part->size;
    return size >= SMALLEST_COSTLY_PART && !goal->part->splits_listed &&
           thread_can_spare(thread, sizeof(struct settled_goal),
                            size >= SMALLEST_BIG_PART ? SAVING_GREAT : SAVING_SLIGHT);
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

/* Whether what the goal has is simpler than any step on the split could be. */
static bool is_outdone(const struct goal *goal, const struct split *split)
{
    return goal->expressions && goal->expressions->effort == 0 &&
           split->b->size > 1U << (goal->expressions->depth - 1);
}

static struct expression *settle(struct thread *thread, struct part *part, mpq_srcptr value)
{
    const struct splits *splits = part_splits(thread, part);
    struct workspace *workspace = thread->workspace;
    if (!splits || !rules_bound_allows(&workspace->plan.rules, value) ||
        (workspace->plan.uses_heights && !height_allows(thread, part, value)))
        return NULL;
    const uint64_t hash = rational_hash(value);
    struct goal goal = {.part = part, .value = value};
    if (goal_recall(&goal, hash))
        return goal.expressions;

    const bool wants_simplest = thread->keep == KEEP_SIMPLEST;
    const bool shows_progress = part->size >= SMALLEST_BIG_PART && part->size == workspace->size;
    for (size_t i = 0; i < splits->count && !is_finished(thread, &goal); i++) {
        if (shows_progress)
            thread->limits->share_done = share_before(splits, i);
        /* Even splits give the shallowest expressions, so the simplest is sought there first. */
        const size_t index = wants_simplest ? splits->count - 1 - i : i;
        if (wants_simplest ? !is_outdone(&goal, &splits->items[index])
                           : !part->splits_listed || !atomic_load(&part->splits_listed[index]))
            search_split(thread, &goal, splits, index);
    }
    if (!thread->error && is_worth_remembering(thread, &goal))
        goal_remember(thread, &goal, hash);
    return thread->error ? NULL : goal.expressions;
}

struct expression *search_goal(struct thread *thread, struct part *part, mpq_srcptr value)
{
    if (part->size == 1) {
        struct expression *card = &thread->workspace->cards[__builtin_ctz(part->cards)];
        return rational_equal(card->value, value) ? card : NULL;
    }
    const uint64_t work_before = thread->work;
    struct expression *expressions = settle(thread, part, value);
    if (!expressions && !atomic_load_explicit(&part->table, memory_order_relaxed))
        atomic_fetch_add_explicit(&part->rent, thread->work - work_before + WORK_OF_EXACT_STEP,
                                  memory_order_relaxed);
    return expressions;
}
