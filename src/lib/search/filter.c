#include "lib/search/filter.h"

#include "lib/search/parts.h"
#include "lib/search/table.h"
#include "lib/search/worker.h"

enum { LARGEST_SIEVED_PART_OF_BIG_HAND = 3, WORK_OF_SIEVE = 4 };

static unsigned next_by_sieve(struct worker *worker, const struct goal *goal,
                              const struct split *split, const struct values *as, size_t *index)
{
    const struct search *search = worker->search;
    struct sieve sieve = {.goal = lane_of(goal->value),
                          .portable = search->settings->tuning.portable};
    for (unsigned cards = split->b->cards; cards;)
        sieve.cards[sieve.count++] = search->lanes[cards_take(&cards)];
    for (; *index < as->count; ++*index) {
        worker->work += WORK_OF_SIEVE;
        const unsigned moves = sieve_moves(&sieve, lane_of(as->items[*index])) & search->moves;
        if (moves)
            return moves;
    }
    return 0;
}

static inline unsigned look_up(const struct table *table, const struct modulus *modulus,
                               uint64_t need, unsigned moves)
{
    return table_may_hold(table, modulus_key(modulus, need)) ? moves : 0;
}

/* The innermost loop of every big search. */
static unsigned scan(const struct search *search, const struct table *shared_table,
                     struct residue goal, const struct residue *as, size_t count, size_t *index)
{
    const struct modulus modulus = search->modulus;
    const struct table table = *shared_table;
    for (size_t i = *index; i < count; i++) {
        const struct residue a = as[i];
        /* Beside zero, anything makes zero. */
        unsigned moves = (a.value | goal.value) == 0 ? ALL_MOVES : 0;
        moves |= look_up(&table, &modulus, modulus_subtract(&modulus, goal.value, a.value),
                         1U << A_PLUS_B | 1U << A_MINUS_B);
        moves |=
            look_up(&table, &modulus, modulus_add(&modulus, goal.value, a.value), 1U << B_MINUS_A);
        moves |= look_up(&table, &modulus, modulus_multiply(&modulus, goal.value, a.reciprocal),
                         1U << A_TIMES_B);
        moves |= look_up(&table, &modulus, modulus_multiply(&modulus, goal.value, a.value),
                         1U << B_OVER_A);
        moves |= look_up(&table, &modulus, modulus_multiply(&modulus, goal.reciprocal, a.value),
                         1U << A_OVER_B);
        if (moves & search->moves) {
            *index = i;
            return moves & search->moves;
        }
    }
    *index = count;
    return 0;
}

/* Whole-number play has so few goals that tables would not pay even for one card more. */
static bool is_sieved_throughout(const struct search *search)
{
    return search->size <= SIEVE_LARGEST_HAND + (search->rules.no_fractions ? 1U : 0U);
}

unsigned filter_next(struct worker *worker, struct goal *goal, const struct split *split,
                     const struct values *as, size_t *index)
{
    const struct search *search = worker->search;
    if (*index >= as->count)
        return 0;
    if (search->settings->tuning.plain)
        return search->moves;
    if (goal->part->size <= LARGEST_SIEVED_PART_OF_BIG_HAND || is_sieved_throughout(search))
        return split->b->size < SIEVE_LARGEST_HAND ? next_by_sieve(worker, goal, split, as, index)
                                                   : search->moves;

    const struct table *table = part_table(worker, split->b);
    if (!table)
        return worker->error ? 0 : search->moves;
    if (!goal->has_residue)
        goal->has_residue = residue_of(worker, &goal->residue, goal->value);
    const struct residue *residues = part_residues(worker, split->a);
    if (!goal->has_residue || !residues)
        return 0;
    const size_t first = *index;
    const unsigned moves = scan(search, table, goal->residue, residues, as->count, index);
    return worker_work(worker, *index - first + 1) ? moves : 0;
}
