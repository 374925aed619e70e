/* Residues have no order, so this works on exact, sorted values. It takes moves off the target as
 * the search does, down to a part whose values are listed. Each move maps the number line, closed
 * into a circle at infinity, onto itself without changing the order of points. So the values that
 * come nearest to the target are the neighbours, round the circle, of the one that would hit it. */
#include "lib/search/closest.h"

#include "lib/search/parts.h"
#include "lib/search/values.h"
#include "lib/search/worker.h"

#include <stdlib.h>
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

struct approach {
    struct worker *worker;
    struct listing *listings; /* one for each part */
    size_t bytes_of_value;
    mpq_srcptr target;
    bool found;
    mpq_ptr nearest;
    mpq_t least_distance;
    mpq_t reached;
    mpq_t distance;
};

static bool list_within(const struct approach *approach, struct part *part, uint64_t rent)
{
    struct worker *worker = approach->worker;
    if (part->values)
        return true;
    const struct splits *splits = part_splits(worker, part);
    size_t pairs = 0;
    for (size_t i = 0; splits && i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        if (!list_within(approach, split->b, rent / SHARE_FOR_EACH_SIDE) ||
            !part_values(worker, split->a))
            return false;
        pairs += split->a->values->count * split->b->values->count;
        if (pairs * WORK_OF_LISTING_PAIR > rent + FREE_WORK)
            return false;
    }
    const size_t bytes = pairs * MOVE_COUNT * approach->bytes_of_value;
    return (pairs == 0 || worker_can_spare(worker, bytes, LUXURY_NEARLY_FREE)) &&
           part_values(worker, part);
}

static int compare_values(const void *first, const void *second)
{
    return rational_compare(*(const mpq_srcptr *)first, *(const mpq_srcptr *)second);
}

/* As with tables, a part is listed once doing without has cost about as much. */
static const struct values *sorted_values(const struct approach *approach, struct part *part,
                                          struct listing *listing)
{
    if (listing->sorted || listing->rent < listing->next_offer)
        return listing->sorted;
    listing->next_offer = listing->rent + listing->rent / 4 + 1;
    if (!list_within(approach, part, listing->rent))
        return NULL;
    const struct values *values = part->values;
    const size_t bytes = sizeof *values + values->count * sizeof(mpq_srcptr);
    listing->sorted = worker_take(approach->worker, bytes);
    if (listing->sorted) {
        memcpy(listing->sorted, values, bytes);
        qsort(listing->sorted->items, values->count, sizeof(mpq_srcptr), compare_values);
    }
    return listing->sorted;
}

static bool is_nearer(struct approach *approach)
{
    operator_apply(approach->distance, TF24_SUBTRACT, approach->reached, approach->target);
    mpq_abs(approach->distance, approach->distance);
    if (!approach->found)
        return true;
    const int order = rational_compare(approach->distance, approach->least_distance);
    return order != 0 ? order < 0 : rational_compare(approach->reached, approach->nearest) < 0;
}

/* Carries a value out through the pending moves. Returns whether its neighbour may do better. */
static bool consider(struct approach *approach, const struct pending_move *pending, mpq_srcptr b)
{
    bool allowed = true;
    mpq_set(approach->reached, b);
    for (; pending; pending = pending->outer) {
        if (!move_apply(approach->reached, pending->move, pending->a, approach->reached))
            return true;
        allowed = allowed && rules_allow(&approach->worker->search->rules, approach->reached);
    }
    if (!is_nearer(approach))
        return false;
    if (allowed) {
        approach->found = true;
        mpq_set(approach->nearest, approach->reached);
        mpq_set(approach->least_distance, approach->distance);
    }
    return !allowed;
}

static void walk(struct approach *approach, const struct pending_move *pending,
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
    for (size_t i = 0; i < count && worker_work(approach->worker, WORK_OF_WALK / 2); i++)
        if (!consider(approach, pending, sorted->items[(above + i) % count]))
            break;
    for (size_t i = 1; i <= count && worker_work(approach->worker, WORK_OF_WALK / 2); i++)
        if (!consider(approach, pending, sorted->items[(above + count - i) % count]))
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

static void descend(struct approach *approach, const struct pending_move *outer, struct part *part,
                    mpq_srcptr goal)
{
    struct worker *worker = approach->worker;
    struct listing *listing = &approach->listings[part - worker->search->parts];
    const struct values *sorted = sorted_values(approach, part, listing);
    if (sorted) {
        walk(approach, outer, sorted, goal);
        return;
    }
    const uint64_t work_before = worker->work;
    const struct splits *splits = part_splits(worker, part);
    for (size_t i = 0; splits && i < splits->count && !worker->error; i++) {
        const struct values *as = part_values(worker, splits->items[i].a);
        for (size_t a = 0; as && a < as->count; a++) {
            unsigned moves = worker->search->moves;
            if (rational_is_zero(as->items[a]))
                moves &= ~(1U << B_OVER_A);
            while (moves && worker_work(worker, WORK_OF_EXACT_STEP)) {
                const struct pending_move pending = {outer, moves_take(&moves), as->items[a]};
                descend(approach, &pending, splits->items[i].b,
                        find_need(worker->needs[part->size], &pending, goal));
            }
        }
    }
    listing->rent += worker->work - work_before;
}

static size_t estimate_bytes_of_value(const struct search *search)
{
    size_t limbs = 0;
    for (size_t i = 0; i < search->size; i++)
        limbs += mpz_size(mpq_numref(search->cards[i].value));
    return BYTES_OF_VALUE_BESIDE_DIGITS + limbs * sizeof(mp_limb_t) / 2;
}

bool closest_value(mpq_ptr nearest, struct search *search, mpq_srcptr target)
{
    struct approach approach = {.worker = &search->main,
                                .bytes_of_value = estimate_bytes_of_value(search),
                                .target = target,
                                .nearest = nearest};
    const size_t bytes = search->part_count * sizeof *approach.listings;
    approach.listings = worker_take(&search->main, bytes);
    if (!approach.listings)
        return false;
    memset(approach.listings, 0, bytes);

    mpq_inits(approach.least_distance, approach.reached, approach.distance, NULL);
    for (size_t i = parts_first_root(search); i < search->part_count && !search->main.error; i++)
        descend(&approach, NULL, search->by_size[i], target);
    mpq_clears(approach.least_distance, approach.reached, approach.distance, NULL);
    return approach.found && !search->main.error;
}
