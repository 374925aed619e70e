#include "lib/engine/filters/filter.h"

#include "lib/engine/filters/sieve.h"

enum { WORK_OF_SIEVE = 4 };

static unsigned next_by_sieve(struct thread *thread, mpq_srcptr goal, const struct split *split,
                              const struct values *as, size_t *index)
{
    const struct workspace *workspace = thread->workspace;
    struct sieve sieve = {.goal = lane_of(rational_wrap(goal)),
                          .portable = thread->limits->settings->tuning.portable};
    for (unsigned cards = split->b->cards; cards;)
        sieve.cards[sieve.count++] = lane_of(workspace->wrapped_cards[bits_take(&cards)]);
    for (; *index < as->count; ++*index) {
        thread->work += WORK_OF_SIEVE;
        const unsigned moves =
            sieve_moves(&sieve, lane_of(rational_wrap(as->items[*index]))) & workspace->moves;
        if (moves)
            return moves;
    }
    return 0;
}

static inline unsigned look_up(const struct residue_table *table, const struct modulus *modulus,
                               uint64_t need, unsigned moves)
{
    return residue_table_may_hold(table, modulus_key(modulus, need)) ? moves : 0;
}

/* The innermost loop of every big search. */
static unsigned scan(const struct workspace *workspace, const struct residue_table *shared_table,
                     struct residue goal, const struct residue *as, size_t count, size_t *index)
{
    const struct modulus modulus = *workspace->modulus;
    const struct residue_table table = *shared_table;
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
        if (moves & workspace->moves) {
            *index = i;
            return moves & workspace->moves;
        }
    }
    *index = count;
    return 0;
}

unsigned filter_next(struct thread *thread, mpq_srcptr goal, struct lazy_residue *lazy,
                     const struct split *split, size_t *index)
{
    const struct values *as = split->a->values;
    const struct workspace *workspace = thread->workspace;
    if (*index >= as->count)
        return 0;
    if (split->a->size + split->b->size <= workspace->plan.largest_sieved_part)
        return split->b->size < SIEVE_LARGEST_HAND ? next_by_sieve(thread, goal, split, as, index)
                                                   : workspace->moves;
    if (!workspace->plan.uses_residue_tables)
        return workspace->moves;
    const struct residue_table *table = part_table(thread, split->b);
    if (!table)
        return thread->error ? 0 : workspace->moves;
    if (!lazy->is_known)
        lazy->is_known = residue_of(thread, &lazy->residue, goal);
    const struct residue *residues = part_residues(thread, split->a);
    if (!lazy->is_known || !residues)
        return 0;
    const size_t first = *index;
    const unsigned moves = scan(workspace, table, lazy->residue, residues, as->count, index);
    return thread_work(thread, *index - first + 1) ? moves : 0;
}
