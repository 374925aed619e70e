/* Every expression ends in one step that joins two sides, which between them use all its cards.
 * So to make a goal from a part: cut the part in two in every way, go through every value a of the
 * smaller side and every move, and work out the one value that side b would have to make. That is
 * a goal again, for fewer cards. Where it can be met, record the step.
 *
 * Nothing else decides an answer. A filter skips moves that are sure to fail, and settled goals
 * are remembered, which folds together the many orders in which a sum can be taken apart. */
#include "lib/search/search.h"

#include "lib/search/anything.h"
#include "lib/search/filter.h"
#include "lib/search/forms.h"
#include "lib/search/helpers.h"
#include "lib/search/parts.h"
#include "lib/search/values.h"
#include "lib/search/worker.h"

enum { SMALLEST_COSTLY_PART = 4, SMALLEST_BIG_PART = 7, BRANCHES_OF_VALUE = 8, SPLIT_SHIFT = 48 };

struct settled_goal {
    struct trie_node node;
    mpq_srcptr value;
    struct form *forms;
};

static bool is_finished(const struct worker *worker, const struct goal *goal)
{
    return worker->error || (goal->forms && worker->keep == KEEP_FIRST);
}

static void record(struct worker *worker, struct goal *goal, const struct split *split,
                   mpq_srcptr a, enum move move, struct form *bs)
{
    if (bs)
        forms_record(worker, goal, move, search_goal(worker, split->a, a), bs);
}

static void try_move(struct worker *worker, struct goal *goal, const struct split *split,
                     mpq_srcptr a, enum move move)
{
    mpq_ptr b = worker->needs[goal->part->size];
    const enum need need = move_undo(b, move, a, goal->value);
    if (need == NEED_VALUE && rules_allow(&worker->search->rules, b)) {
        record(worker, goal, split, a, move, search_goal(worker, split->b, b));
    } else if (need == NEED_ANYTHING) {
        record(worker, goal, split, a, move, anything_nonzero(worker, split->b));
        if (move == A_TIMES_B && !is_finished(worker, goal))
            record(worker, goal, split, a, move, search_goal(worker, split->b, a));
    }
}

void search_split(struct worker *worker, struct goal *goal, const struct split *split)
{
    const struct values *as = part_values(worker, split->a);
    const uint64_t first_branch = goal->branch;
    for (size_t i = 0; as && !is_finished(worker, goal); i++) {
        unsigned moves = filter_next(worker, goal, split, as, &i);
        if (!moves)
            break;
        goal->branch = first_branch + i * BRANCHES_OF_VALUE;
        /* Zero times anything ends the search at once, so it must not wait for the sums. */
        if ((moves & 1U << A_TIMES_B) && rational_is_zero(as->items[i])) {
            moves &= ~(1U << A_TIMES_B);
            try_move(worker, goal, split, as->items[i], A_TIMES_B);
        }
        while (moves && !is_finished(worker, goal) && worker_work(worker, WORK_OF_EXACT_STEP))
            try_move(worker, goal, split, as->items[i], moves_take(&moves));
    }
}

static bool is_within(mpq_srcptr height, mpq_srcptr value)
{
    return !height || (mpz_cmpabs(mpq_numref(value), mpq_numref(height)) <= 0 &&
                       mpz_cmpabs(mpq_denref(value), mpq_numref(height)) <= 0);
}

static bool has_value(const void *settled, const void *value)
{
    return mpq_equal(((const struct settled_goal *)settled)->value, value);
}

static bool is_worth_remembering(const struct worker *worker, const struct goal *goal)
{
    if (goal->forms)
        return worker_is_main(worker) && worker->keep != KEEP_FIRST;
    const unsigned size = goal->part->size;
    return size >= SMALLEST_COSTLY_PART &&
           worker_can_spare(worker, sizeof(struct settled_goal),
                            size >= SMALLEST_BIG_PART ? LUXURY_NEARLY_FREE : LUXURY_SMALL_GOAL);
}

static void remember(struct worker *worker, struct goal *goal, uint64_t hash)
{
    struct settled_goal *settled = worker_take(worker, sizeof *settled);
    if (settled && goal_copy_value(worker, goal)) {
        settled->value = goal->value;
        settled->forms = goal->forms;
        trie_add(&goal->part->goals, hash, &settled->node);
    }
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

static struct form *settle(struct worker *worker, struct part *part, mpq_srcptr value)
{
    const struct splits *splits = part_splits(worker, part);
    if (!splits || !is_within(splits->height, value))
        return NULL;
    const uint64_t hash = rational_hash(value);
    const struct settled_goal *settled = trie_find(&part->goals, hash, has_value, value);
    if (settled)
        return settled->forms;

    struct search *search = worker->search;
    const bool shows_progress = part->size >= SMALLEST_BIG_PART && part->size == search->size;
    struct goal goal = {.part = part, .value = value};
    for (size_t i = 0; i < splits->count && !is_finished(worker, &goal); i++) {
        if (shows_progress)
            search->share_done = share_before(splits, i);
        goal.branch = (uint64_t)i << SPLIT_SHIFT;
        search_split(worker, &goal, &splits->items[i]);
    }
    if (!worker->error && is_worth_remembering(worker, &goal))
        remember(worker, &goal, hash);
    return worker->error ? NULL : goal.forms;
}

struct form *search_goal(struct worker *worker, struct part *part, mpq_srcptr value)
{
    if (part->size == 1) {
        struct form *card = &worker->search->cards[__builtin_ctz(part->cards)];
        return mpq_equal(card->value, value) ? card : NULL;
    }
    const uint64_t work_before = worker->work;
    struct form *forms = settle(worker, part, value);
    if (!forms && !atomic_load_explicit(&part->table, memory_order_relaxed))
        atomic_fetch_add_explicit(&part->rent, worker->work - work_before + WORK_OF_EXACT_STEP,
                                  memory_order_relaxed);
    return forms;
}

struct form *search_root(struct search *search, struct part *part, mpq_srcptr value)
{
    search->root = (struct root){part, value};
    struct form *forms = search_goal(&search->main, part, value);
    helpers_dismiss(search);
    search->root = (struct root){0};
    return forms;
}
