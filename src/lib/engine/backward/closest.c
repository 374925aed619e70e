/* Residues have no order, so this works on exact, sorted values. It takes moves off the target as
 * the search does, down to a part whose values are listed. Each move maps the number line, closed
 * into a circle at infinity, onto itself without changing the order of points. So the values that
 * come nearest to the target are the neighbours, round the circle, of the one that would hit it. */
#include "lib/engine/backward/closest.h"

#include "lib/engine/workspace/values.h"

#include <string.h>

enum {
    WORK_OF_WALK = 16 * WORK_OF_EXACT_STEP,
    WORK_OF_LISTING_PAIR = 16 * WORK_OF_EXACT_STEP,
    FREE_WORK = 4 * WORK_OF_LISTING_PAIR,
    SHARE_FOR_EACH_SIDE = 4,
    BYTES_OF_VALUE_BESIDE_DIGITS = 112
};

struct listing {
    struct values *sorted;
    uint64_t rent;
    uint64_t next_offer;
};

struct pending_move {
    const struct pending_move *outer;
    enum move move;
    mpq_srcptr a;
};

struct closest {
    struct thread *thread;
    struct listing *listings; /* one for each part */
    size_t bytes_of_value;
    mpq_srcptr target;
    bool found;
    mpq_ptr nearest;
    mpq_t least_distance;
    mpq_t reached;
    mpq_t distance;
};

static bool list_within(const struct closest *closest, struct part *part, uint64_t rent)
{
    struct thread *thread = closest->thread;
    if (part->values)
        return true;
    const struct splits *splits = part_splits(thread, part);
    uint64_t pairs = 0;
    for (size_t i = 0; splits && i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        if (!list_within(closest, split->b, rent / SHARE_FOR_EACH_SIDE) ||
            !part_values(thread, split->a))
            return false;
        pairs += (uint64_t)split->a->values->count * split->b->values->count;
        if (pairs * WORK_OF_LISTING_PAIR > rent + FREE_WORK)
            return false;
    }
    const uint64_t bytes = pairs * MOVE_COUNT * closest->bytes_of_value;
    return (pairs == 0 || thread_can_spare(thread, bytes, SAVING_GREAT)) &&
           part_values(thread, part);
}

static int compare_values(const void *first, const void *second)
{
    return rational_compare(*(const mpq_srcptr *)first, *(const mpq_srcptr *)second);
}

/* As with tables, a part is listed once doing without has cost about as much. */
static const struct values *sorted_values(const struct closest *closest, struct part *part,
                                          struct listing *listing)
{
    if (listing->sorted || listing->rent < listing->next_offer)
        return listing->sorted;
    listing->next_offer = listing->rent + listing->rent / 4 + 1;
    if (!list_within(closest, part, listing->rent))
        return NULL;
    const struct values *values = part->values;
    const size_t bytes = sizeof *values + values->count * sizeof(mpq_srcptr);
    listing->sorted = thread_take(closest->thread, bytes);
    if (listing->sorted) {
        memcpy(listing->sorted, values, bytes);
        thread_sort(closest->thread, (const void **)listing->sorted->items, values->count,
                    compare_values);
    }
    return listing->sorted;
}

static bool is_nearer(struct closest *closest)
{
    operator_apply(closest->distance, TF24_SUBTRACT, closest->reached, closest->target);
    mpq_abs(closest->distance, closest->distance);
    if (!closest->found)
        return true;
    const int order = rational_compare(closest->distance, closest->least_distance);
    return order != 0 ? order < 0 : rational_compare(closest->reached, closest->nearest) < 0;
}

/* Carries a value out through the pending moves. Returns whether its neighbour may do better. */
static bool consider(struct closest *closest, const struct pending_move *pending, mpq_srcptr b)
{
    bool allowed = true;
    mpq_set(closest->reached, b);
    for (; pending; pending = pending->outer) {
        if (!move_apply(closest->reached, pending->move, pending->a, closest->reached))
            return true;
        allowed = allowed && rules_allow(&closest->thread->workspace->plan.rules, closest->reached);
    }
    if (!is_nearer(closest))
        return false;
    if (allowed) {
        closest->found = true;
        mpq_set(closest->nearest, closest->reached);
        mpq_set(closest->least_distance, closest->distance);
    }
    return !allowed;
}

static void walk(struct closest *closest, const struct pending_move *pending,
                 const struct values *sorted, mpq_srcptr goal)
{
    const size_t count = sorted->count;
    size_t above = 0;
    for (size_t end = goal ? count : 0; above < end;) {
        const size_t middle = above + (end - above) / 2;
        if (rational_compare(sorted->items[middle], goal) < 0)
            above = middle + 1;
        else
            end = middle;
    }
    for (size_t i = 0; i < count && thread_work(closest->thread, WORK_OF_WALK / 2); i++)
        if (!consider(closest, pending, sorted->items[(above + i) % count]))
            break;
    for (size_t i = 1; i <= count && thread_work(closest->thread, WORK_OF_WALK / 2); i++)
        if (!consider(closest, pending, sorted->items[(above + count - i) % count]))
            break;
}

/* Goals and needs are NULL at infinity. Beside a zero factor all values do equally well. */
static mpq_srcptr find_need(mpq_ptr b, const struct pending_move *pending, mpq_srcptr goal)
{
    if (goal)
        return move_undo(b, pending->move, pending->a, goal) == NEED_VALUE ? b : NULL;
    mpq_set_ui(b, 0, 1);
    return pending->move == A_OVER_B ? b : NULL;
}

static void descend(struct closest *closest, const struct pending_move *outer, struct part *part,
                    mpq_srcptr goal)
{
    struct thread *thread = closest->thread;
    struct listing *listing = &closest->listings[part - thread->workspace->parts];
    const struct values *sorted = sorted_values(closest, part, listing);
    if (sorted) {
        walk(closest, outer, sorted, goal);
        return;
    }
    const uint64_t work_before = thread->work;
    const struct splits *splits = part_splits(thread, part);
    for (size_t i = 0; splits && i < splits->count && !thread->error; i++) {
        const struct values *as = part_values(thread, splits->items[i].a);
        for (size_t a = 0; as && a < as->count; a++) {
            unsigned moves = thread->workspace->moves;
            if (rational_is_zero(as->items[a]))
                moves &= ~(1U << B_OVER_A);
            while (moves && thread_work(thread, WORK_OF_EXACT_STEP)) {
                const struct pending_move pending = {outer, bits_take(&moves), as->items[a]};
                descend(closest, &pending, splits->items[i].b,
                        find_need(thread->needs[part->size], &pending, goal));
            }
        }
    }
    listing->rent += thread->work - work_before;
}

static size_t estimate_bytes_of_value(const struct workspace *workspace)
{
    size_t words = 0;
    for (size_t i = 0; i < workspace->size; i++)
        words += integer_words(mpq_numref(workspace->cards[i].value));
    return BYTES_OF_VALUE_BESIDE_DIGITS + words * sizeof(uint64_t) / 2;
}

bool closest_value(mpq_ptr nearest, struct workspace *workspace, mpq_srcptr target)
{
    struct closest closest = {.thread = &workspace->main,
                              .bytes_of_value = estimate_bytes_of_value(workspace),
                              .target = target,
                              .nearest = nearest};
    const size_t bytes = workspace->part_count * sizeof *closest.listings;
    closest.listings = thread_take(&workspace->main, bytes);
    if (!closest.listings)
        return false;
    memset(closest.listings, 0, bytes);

    mpq_inits(closest.least_distance, closest.reached, closest.distance, NULL);
    for (size_t i = parts_first_root(workspace);
         i < workspace->part_count && !workspace->main.error; i++)
        descend(&closest, NULL, workspace->by_size[i], target);
    mpq_clears(closest.least_distance, closest.reached, closest.distance, NULL);
    return closest.found && !workspace->main.error;
}
