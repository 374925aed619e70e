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

#include <string.h>

enum {
    WORK_OF_LOOK_UP = 4,
    WORK_OF_LISTING_PAIR = 2 * WORK_OF_EXACT_STEP,
    FREE_WORK = 4 * WORK_OF_LISTING_PAIR,
    SHARE_FOR_EACH_SIDE = 4
};

struct listing {
    struct interval bounds; /* of all that the part can make */
    uint64_t rent;
    uint64_t next_offer;
};

/* What is wanted of a part: the target, or else the side b of a move that an outer one awaits. */
struct demand {
    struct demand *outer;
    struct part *part;
    enum move move;
    struct value a;
    double a_estimate;
    struct interval interval;
    uint64_t improvements; /* when that was worked out */
    enum { GOAL_UNKNOWN, GOAL_FINITE, GOAL_INFINITE } goal_kind;
    struct value goal;
};

struct closest {
    struct thread *thread;
    const struct plan *plan;
    struct listing *listings; /* these two have one for each part */
    const struct sorted_values **lists;
    size_t bytes_of_value;
    struct value target;
    uint64_t improvements;
    bool is_unbeatable;
    struct interval better;
    mpq_ptr nearest;
    mpq_t least_distance;
    mpq_t reached;
    mpq_t distance;
};

static size_t index_of(const struct closest *closest, const struct part *part)
{
    return (size_t)(part - closest->thread->workspace->parts);
}

/* NULL if the list would cost more than the rent, or too much memory. */
static const struct sorted_values *list_within(const struct closest *closest, struct part *part,
                                               uint64_t rent)
{
    struct thread *thread = closest->thread;
    const struct sorted_values **list = &closest->lists[index_of(closest, part)];
    const struct splits *splits = *list ? NULL : part_splits(thread, part);
    if (!splits)
        return *list;
    const bool is_needed = rent == UINT64_MAX;
    uint64_t pairs = 0;
    for (size_t i = 0; i < splits->count; i++) {
        const struct sorted_values *bs =
            list_within(closest, splits->items[i].b, is_needed ? rent : rent / SHARE_FOR_EACH_SIDE);
        const struct sorted_values *as =
            bs ? list_within(closest, splits->items[i].a, UINT64_MAX) : NULL;
        if (!as)
            return NULL;
        pairs += (uint64_t)as->count * bs->count;
        if (!is_needed && pairs * WORK_OF_LISTING_PAIR > rent + FREE_WORK)
            return NULL;
    }
    if (is_needed || pairs == 0 ||
        thread_can_spare(thread, pairs * MOVE_COUNT * closest->bytes_of_value, SAVING_GREAT))
        *list = sorted_values_build(thread, part, closest->lists);
    return *list;
}

/* As with tables, a part is listed once doing without has cost about as much. */
static const struct sorted_values *list_if_it_pays(const struct closest *closest, struct part *part)
{
    struct listing *listing = &closest->listings[index_of(closest, part)];
    const struct sorted_values *sorted = closest->lists[index_of(closest, part)];
    if (sorted || listing->rent < listing->next_offer)
        return sorted;
    listing->next_offer = listing->rent + listing->rent / 4 + 1;
    return list_within(closest, part, listing->rent);
}

static inline struct interval narrow(const struct closest *closest, struct interval interval,
                                     const struct part *part)
{
    const struct interval bounds = closest->listings[index_of(closest, part)].bounds;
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

/* Brings the demand's interval up to date. Returns whether anything may lie in it. */
static bool is_open(const struct closest *closest, struct demand *demand)
{
    if (!closest->plan->uses_intervals)
        return !closest->is_unbeatable;
    if (demand->improvements != closest->improvements) {
        demand->improvements = closest->improvements;
        if (closest->is_unbeatable || (demand->outer && !is_open(closest, demand->outer)))
            demand->interval = (struct interval){1, 0};
        else
            demand->interval =
                narrow(closest,
                       demand->outer ? interval_undo(demand->outer->interval, demand->move,
                                                     demand->a_estimate)
                                     : closest->better,
                       demand->part);
    }
    return demand->interval.low <= demand->interval.high;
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
    closest->is_unbeatable = is_whole && is_below && value_is(distance, 1);
    if (!closest->plan->uses_intervals)
        return;
    const double size = value_estimate(distance);
    closest->better = interval_between(-size, size);
    if (is_whole && size < 0x1p40)
        closest->better = (struct interval){is_below - size, size - 1};
    closest->better = interval_shift(closest->better, value_estimate(closest->target));
}

/* Carries a value out through the awaited moves. Returns whether its neighbour may do better. */
static bool consider(struct closest *closest, const struct demand *demand, struct value reached)
{
    bool is_allowed = true;
    for (; demand->outer; demand = demand->outer) {
        if (!value_move(&reached, demand->move, demand->a, reached, closest->reached))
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

/* Beside a zero factor all values do equally well, so any goal will do. */
static void find_goal(const struct closest *closest, struct demand *demand)
{
    if (demand->goal_kind != GOAL_UNKNOWN)
        return;
    find_goal(closest, demand->outer);
    demand->goal = (struct value){{0}, 1};
    const bool is_finite =
        demand->outer->goal_kind == GOAL_INFINITE
            ? demand->move == A_OVER_B
            : value_move(&demand->goal, move_inverse(demand->move), demand->a, demand->outer->goal,
                         closest->thread->needs[demand->part->size]);
    demand->goal_kind = is_finite ? GOAL_FINITE : GOAL_INFINITE;
}

static void walk(struct closest *closest, struct demand *demand, const struct sorted_values *sorted)
{
    find_goal(closest, demand);
    const size_t count = sorted->count;
    size_t above = 0;
    for (size_t end = demand->goal_kind == GOAL_FINITE ? count : 0; above < end;) {
        const size_t middle = above + (end - above) / 2;
        if (value_compare(sorted->items[middle], demand->goal) < 0)
            above = middle + 1;
        else
            end = middle;
    }
    for (size_t i = 0; i < count && thread_work(closest->thread, WORK_OF_EXACT_STEP); i++)
        if (!consider(closest, demand, sorted->items[(above + i) % count]))
            break;
    for (size_t i = 1; i <= count && thread_work(closest->thread, WORK_OF_EXACT_STEP); i++)
        if (!consider(closest, demand, sorted->items[(above + count - i) % count]))
            break;
}

static inline bool may_lie_in(const struct sorted_values *sorted, struct interval interval)
{
    const size_t first = sorted_values_place(sorted, interval.low - interval_margin(interval.low));
    return first < sorted->count &&
           sorted->estimates[first] <= interval.high + interval_margin(interval.high);
}

static void descend(struct closest *closest, struct demand *demand);

static void descend_split(struct closest *closest, struct demand *outer, const struct split *split)
{
    struct thread *thread = closest->thread;
    const struct sorted_values *as = list_within(closest, split->a, UINT64_MAX);
    for (size_t a = 0; as && a < as->count; a++) {
        const struct sorted_values *bs = closest->lists[index_of(closest, split->b)];
        const unsigned moves =
            thread->workspace->moves & ~((unsigned)value_is(as->items[a], 0) << B_OVER_A);
        if (!is_open(closest, outer) || !thread_work(thread, MOVE_COUNT * WORK_OF_LOOK_UP))
            return;
        /* An improvement may narrow or empty the outer interval, but the old one still holds. */
        const struct interval goal = outer->interval;
        const uint64_t improvements = outer->improvements;
#pragma GCC unroll 6
        for (enum move move = 0; move < MOVE_COUNT; move++) {
            if (!(moves >> move & 1))
                continue;
            struct interval interval = goal;
            if (closest->plan->uses_intervals) {
                interval = narrow(closest, interval_undo(goal, move, as->estimates[a]), split->b);
                if (interval.low > interval.high || (bs && !may_lie_in(bs, interval)))
                    continue;
            }
            descend(closest, &(struct demand){outer, split->b, move, as->items[a], as->estimates[a],
                                              interval, improvements, .goal_kind = GOAL_UNKNOWN});
        }
    }
}

static void descend(struct closest *closest, struct demand *demand)
{
    struct thread *thread = closest->thread;
    const struct sorted_values *sorted = list_if_it_pays(closest, demand->part);
    if (sorted) {
        walk(closest, demand, sorted);
        return;
    }
    const uint64_t work_before = thread->work;
    const struct splits *splits = part_splits(thread, demand->part);
    for (size_t i = 0; splits && i < splits->count && !thread->error; i++)
        descend_split(closest, demand, &splits->items[i]);
    closest->listings[index_of(closest, demand->part)].rent += thread->work - work_before;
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

static bool prepare(struct closest *closest, const struct workspace *workspace)
{
    const size_t count = workspace->part_count;
    closest->listings = thread_take(closest->thread, count * sizeof *closest->listings);
    closest->lists = thread_take(closest->thread, count * sizeof(struct sorted_values *));
    if (!closest->listings || !closest->lists)
        return false;
    for (size_t i = 0; i < count; i++) {
        closest->lists[i] = NULL;
        closest->listings[i] = (struct listing){.rent = 0};
        if (workspace->plan.uses_intervals)
            closest->listings[i].bounds = bounds_of(workspace, &workspace->parts[i]);
    }
    closest->bytes_of_value = BYTES_TO_SORT_VALUE;
    for (size_t i = 0; i < workspace->size; i++)
        closest->bytes_of_value +=
            integer_words(mpq_numref(workspace->cards[i].value)) * sizeof(uint64_t) / 2;
    return true;
}

bool closest_value(mpq_ptr nearest, struct workspace *workspace, mpq_srcptr target)
{
    struct closest closest = {.thread = &workspace->main,
                              .plan = &workspace->plan,
                              .target = value_of(target),
                              .better = {-INFINITY, INFINITY},
                              .nearest = nearest};
    if (!prepare(&closest, workspace))
        return false;
    mpq_inits(closest.least_distance, closest.reached, closest.distance, NULL);
    /* The biggest parts come nearest, and so narrow the interval soonest. */
    for (size_t i = workspace->part_count; i-- > parts_first_root(workspace);) {
        struct demand demand = {.part = workspace->by_size[i],
                                .improvements = UINT64_MAX,
                                .goal_kind = GOAL_FINITE,
                                .goal = closest.target};
        if (!workspace->main.error && is_open(&closest, &demand))
            descend(&closest, &demand);
    }
    mpq_clears(closest.least_distance, closest.reached, closest.distance, NULL);
    return closest.improvements > 0 && !workspace->main.error;
}
