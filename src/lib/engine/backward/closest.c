/* Residues have no order, so this works on exact, sorted values. It takes moves off the target as
 * the search does, down to a part whose values are listed. Each move maps the number line, closed
 * into a circle at infinity, onto itself without changing the order of points. So the values that
 * come nearest to the target are the neighbours, round the circle, of the one that would hit it.
 *
 * The same moves are taken off the interval that would improve on the best so far. Nearly always
 * no value lies in it, and then nothing is worked out exactly. */
#include "lib/engine/backward/closest.h"

#include "lib/engine/backward/sorted.h"
#include "lib/engine/filters/interval.h"

enum { WORK_OF_LOOK_UP = 4, SMALLEST_SHARED_ROOT = 7 };

/* What is wanted of a part: to come near the target or, as side b of a move, near what `outer`
 * wants. */
struct wanted {
    struct wanted *outer;
    struct part *part;
    enum move move;
    struct value a;
    double a_estimate;
    struct interval interval;
    uint64_t improvements; /* the count of improvements when the interval was worked out */
    enum { GOAL_UNKNOWN, GOAL_FINITE, GOAL_INFINITE } goal_kind;
    struct value goal;
};

/* What the threads share. */
struct closest_search {
    struct sorted_lists lists;
    struct interval *bounds; /* of all that each part can make */
    struct part *root;
    atomic_bool is_unbeatable;
    struct closest *threads; /* the main one is last */
};

/* Each thread keeps the nearest value that it has met itself. */
struct closest {
    struct closest_search *shared;
    struct search_context *context;
    const struct plan *plan;
    unsigned moves;
    struct value target;
    uint64_t improvements;
    struct interval better;
    mpq_t nearest;
    mpq_t least_distance;
    mpq_t reached;
    mpq_t distance;
};

static inline struct interval narrow(const struct closest *closest, struct interval interval,
                                     const struct part *part)
{
    const struct interval bounds = closest->shared->bounds[part->index];
    interval =
        (struct interval){LARGER(interval.low, bounds.low), SMALLER(interval.high, bounds.high)};
    if (closest->plan->rules.no_fractions && interval.low <= interval.high &&
        interval.low > -0x1p62 && interval.high < 0x1p62) {
        const double low = (double)(int64_t)interval.low;
        const double high = (double)(int64_t)interval.high;
        return (struct interval){low + (low < interval.low), high - (high > interval.high)};
    }
    return interval;
}

/* Brings the interval up to date with the best value so far. Returns whether anything may lie in
 * it. */
static bool is_open(const struct closest *closest, struct wanted *wanted)
{
    if (!closest->plan->uses_intervals || closest->shared->is_unbeatable)
        return !closest->shared->is_unbeatable;
    if (wanted->improvements != closest->improvements) {
        wanted->improvements = closest->improvements;
        if (wanted->outer && !is_open(closest, wanted->outer))
            wanted->interval = (struct interval){1, 0};
        else
            wanted->interval =
                narrow(closest,
                       wanted->outer ? interval_undo(wanted->outer->interval, wanted->move,
                                                     wanted->a_estimate)
                                     : closest->better,
                       wanted->part);
    }
    return wanted->interval.low <= wanted->interval.high;
}

static void improve(struct closest *closest, struct value reached, struct value distance)
{
    struct word_view view;
    mpq_set(closest->nearest, value_view(&view, reached));
    mpq_set(closest->least_distance, value_view(&view, distance));
    closest->improvements++;
    const bool is_below = value_compare(reached, closest->target) < 0;
    const bool is_whole =
        closest->plan->rules.no_fractions && rational_is_whole(value_view(&view, closest->target));
    /* Once the target itself is known to be out of reach, nothing beats one below it. */
    if (is_whole && is_below && value_is(distance, 1) && !closest->plan->seeks_nearest_first)
        closest->shared->is_unbeatable = true;
    if (!closest->plan->uses_intervals)
        return;
    const double size = value_estimate(distance);
    closest->better = interval_between(-size, size);
    if (is_whole)
        closest->better = (struct interval){is_below - size, size - 1};
    closest->better = interval_shift(closest->better, value_estimate(closest->target));
}

/* Applies the outer moves to a value, and keeps the result if it is the nearest so far. Returns
 * whether the next value in the list may still do better. */
static bool consider(struct closest *closest, const struct wanted *wanted, struct value reached)
{
    bool is_allowed = true;
    for (; wanted->outer; wanted = wanted->outer) {
        if (!value_move(&reached, wanted->move, wanted->a, reached, closest->reached))
            return true;
        is_allowed = is_allowed && value_is_allowed(reached, &closest->plan->rules);
    }
    struct value distance = {{0}, 1};
    value_move(&distance, value_compare(reached, closest->target) < 0 ? A_MINUS_B : B_MINUS_A,
               closest->target, reached, closest->distance);
    if (closest->improvements > 0) {
        const int order = value_compare(distance, value_of(closest->least_distance));
        if (order != 0 ? order > 0 : value_compare(reached, value_of(closest->nearest)) >= 0)
            return false;
    }
    if (is_allowed)
        improve(closest, reached, distance);
    return !is_allowed;
}

/* Works out the exact value that would hit the target. Beside a factor of zero all values do
 * equally well, so any goal will do. */
static void find_goal(const struct closest *closest, struct wanted *wanted)
{
    if (wanted->goal_kind != GOAL_UNKNOWN)
        return;
    find_goal(closest, wanted->outer);
    wanted->goal = (struct value){{0}, 1};
    const bool is_finite =
        wanted->outer->goal_kind == GOAL_INFINITE
            ? wanted->move == A_OVER_B
            : value_move(&wanted->goal, move_inverse(wanted->move), wanted->a, wanted->outer->goal,
                         closest->context->needs[wanted->part->size]);
    wanted->goal_kind = is_finite ? GOAL_FINITE : GOAL_INFINITE;
}

static void walk(struct closest *closest, struct wanted *wanted, const struct sorted_values *sorted)
{
    find_goal(closest, wanted);
    const size_t count = sorted->count;
    size_t above = 0;
    for (size_t end = wanted->goal_kind == GOAL_FINITE ? count : 0; above < end;) {
        const size_t middle = above + (end - above) / 2;
        if (value_compare(sorted->items[middle], wanted->goal) < 0)
            above = middle + 1;
        else
            end = middle;
    }
    for (size_t i = 0; i < count && context_add_work(closest->context, WORK_OF_EXACT_STEP); i++)
        if (!consider(closest, wanted, sorted->items[(above + i) % count]))
            break;
    for (size_t i = 1; i < count && context_add_work(closest->context, WORK_OF_EXACT_STEP); i++)
        if (!consider(closest, wanted, sorted->items[(above + count - i) % count]))
            break;
}

/* Many intervals lie beyond an end of the list, which spares the binary search. */
static inline bool may_lie_in(const struct sorted_values *sorted, struct interval interval)
{
    const double low = interval.low - interval_margin(interval.low);
    const double high = interval.high + interval_margin(interval.high);
    return sorted->count > 0 && low <= sorted->estimates[sorted->count - 1] &&
           high >= sorted->estimates[0] &&
           sorted->estimates[sorted_values_place(sorted, low)] <= high;
}

static void descend(struct closest *closest, struct wanted *wanted);

/* In whole-number play, a step with b is at most b's bound times the larger of a and 2. */
static double least_partner(const struct closest *closest, struct wanted *outer,
                            const struct part *b)
{
    return closest->plan->seeks_nearest_first && is_open(closest, outer)
               ? outer->interval.low / closest->shared->bounds[b->index].high
               : 0;
}

static void descend_split(struct closest *closest, struct wanted *outer, const struct split *split)
{
    struct search_context *context = closest->context;
    const struct sorted_values *as = sorted_list(context, &closest->shared->lists, split->a, true);
    const double least = least_partner(closest, outer, split->b);
    for (size_t a = 0; as && a < as->count; a++) {
        if (least > 2 && fabs(as->estimates[a]) < least)
            continue;
        const struct sorted_values *bs = closest->shared->lists.parts[split->b->index].list;
        const unsigned moves = closest->moves & ~((unsigned)value_is(as->items[a], 0) << B_OVER_A);
        if (!is_open(closest, outer) || !context_add_work(context, MOVE_COUNT * WORK_OF_LOOK_UP))
            return;
        /* An improvement may narrow or empty the outer interval, but the old one still holds. */
        const struct interval goal = outer->interval;
        const uint64_t improvements = outer->improvements;
        const double estimate = closest->plan->uses_intervals ? as->estimates[a] : 0;
#pragma GCC unroll 6
        for (enum move move = 0; move < MOVE_COUNT; move++) {
            if (!(moves >> move & 1))
                continue;
            struct interval interval = goal;
            if (closest->plan->uses_intervals) {
                interval = narrow(closest, interval_undo(goal, move, estimate), split->b);
                if (interval.low > interval.high || (bs && !may_lie_in(bs, interval)))
                    continue;
            }
            descend(closest, &(struct wanted){outer, split->b, move, as->items[a], estimate,
                                              interval, improvements, .goal_kind = GOAL_UNKNOWN});
        }
    }
}

static void descend(struct closest *closest, struct wanted *wanted)
{
    struct search_context *context = closest->context;
    const struct sorted_values *sorted =
        sorted_list(context, &closest->shared->lists, wanted->part, false);
    if (sorted) {
        walk(closest, wanted, sorted);
        return;
    }
    const struct splits *splits = part_splits(context, wanted->part);
    for (size_t i = 0; splits && i < splits->count && !context->error; i++)
        descend_split(closest, wanted, &splits->items[i]);
}

/* The bound of height.h. */
static struct interval bounds_of(const struct workspace *workspace, const struct part *part)
{
    double height = 1;
    for (unsigned cards = part->cards; cards;) {
        const mpq_srcptr card = workspace->cards[bits_take(&cards)].value;
        const double above = fabs(mpz_get_d(mpq_numref(card)));
        height *= workspace->plan.rules.no_fractions ? LARGER(above, 2)
                                                     : above + mpz_get_d(mpq_denref(card));
        height += interval_margin(height);
    }
    return (struct interval){workspace->plan.rules.no_negatives ? 0 : -height, height};
}

/* Searches one split of the root. A root of one card has no splits, and counts as one item. */
static void search_root_split(struct search_context *context, void *data, size_t item)
{
    struct closest_search *shared = data;
    const struct workspace *workspace = context->workspace;
    struct closest *closest =
        &shared->threads[context->is_main ? workspace->limits.settings->threads - 1
                                          : (size_t)(context - workspace->helpers)];
    struct wanted wanted = {.part = shared->root,
                            .improvements = UINT64_MAX,
                            .goal_kind = GOAL_FINITE,
                            .goal = closest->target};
    closest->context = context;
    if (is_open(closest, &wanted) && shared->root->size == 1)
        descend(closest, &wanted);
    else if (shared->root->size > 1)
        descend_split(closest, &wanted, &shared->root->splits->items[item]);
}

static void search_roots(struct workspace *workspace, struct closest_search *shared)
{
    /* The biggest parts come nearest, and so narrow the interval soonest. */
    for (size_t i = workspace->part_count; i-- > parts_first_root(workspace);) {
        shared->root = workspace->by_size[i];
        const struct splits *splits = part_splits(&workspace->main, shared->root);
        if (splits && !shared->is_unbeatable)
            workspace_for(workspace, shared->root->size >= SMALLEST_SHARED_ROOT,
                          LARGER(splits->count, 1), search_root_split, shared);
    }
}

mpq_srcptr closest_value(struct workspace *workspace, mpq_srcptr target)
{
    const unsigned threads = workspace->limits.settings->threads;
    struct closest_search shared = {
        .bounds = parts_new_array(workspace, sizeof *shared.bounds),
        .threads = context_allocate(&workspace->main, threads * sizeof *shared.threads)};
    if (!shared.bounds || !shared.threads || !sorted_lists_init(&shared.lists, workspace))
        return NULL;
    for (size_t i = 0; i < workspace->part_count && workspace->plan.uses_intervals; i++)
        shared.bounds[i] = bounds_of(workspace, &workspace->parts[i]);
    struct closest *const main = &shared.threads[threads - 1];
    for (struct closest *own = shared.threads; own <= main; own++) {
        *own = (struct closest){&shared, .plan = &workspace->plan,
                                moves_allowed(&workspace->plan.rules), value_of(target),
                                .better = {-INFINITY, INFINITY}};
        mpq_inits(own->nearest, own->least_distance, own->reached, own->distance, NULL);
    }
    search_roots(workspace, &shared);
    mpq_srcptr nearest = NULL;
    for (struct closest *own = shared.threads; own <= main; own++) {
        if (own->improvements > 0 && own < main)
            consider(main, &(struct wanted){0}, value_of(own->nearest));
        else if (own->improvements > 0 && !workspace->main.error)
            nearest = context_copy(&workspace->main, main->nearest);
        mpq_clears(own->nearest, own->least_distance, own->reached, own->distance, NULL);
    }
    return nearest;
}
