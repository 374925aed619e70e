#include "lib/engine/filters/filter.h"

#include "lib/engine/filters/height.h"
#include "lib/engine/filters/sieve.h"

/* By the size of side b. */
static const uint64_t work_of_sieve[SIEVE_LARGEST_HAND] = {0, 4, 4, 32, 512};

static unsigned next_by_sieve(struct search_context *context, const struct filters *filters,
                              mpq_srcptr goal, const struct split *split, size_t *index)
{
    const struct value_set *as = filters->values.sets[split->a->index];
    struct sieve sieve = {.goal = lane_of(rational_wrap(goal)),
                          .portable = context->limits->settings->tuning.portable};
    for (unsigned cards = split->b->cards; cards;)
        sieve.cards[sieve.count++] = lane_of(filters->cards[bits_take(&cards)]);
    const int64_t height = context->workspace->plan.seeks_nearest_first
                               ? height_in_word(context->workspace, split->b)
                               : NO_HEIGHT;
    for (; *index < as->count; ++*index) {
        if (height != NO_HEIGHT && !height_allows_step(value_of(goal), as->items[*index], height))
            continue;
        context->work += work_of_sieve[sieve.count];
        const unsigned moves =
            sieve_moves(&sieve, lane_of(value_wrap(as->items[*index]))) & filters->moves;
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
static unsigned scan(const struct filters *filters, const struct residue_table *shared_table,
                     struct residue goal, const struct residue *as, size_t count, size_t *index)
{
    const struct modulus modulus = filters->modulus;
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
        if (moves & filters->moves) {
            *index = i;
            return moves & filters->moves;
        }
    }
    *index = count;
    return 0;
}

unsigned filter_next(struct search_context *context, struct filters *filters,
                     struct filtered_goal *goal, const struct split *split, size_t *index)
{
    const size_t count = filters->values.sets[split->a->index]->count;
    const struct plan *plan = &context->workspace->plan;
    if (*index >= count)
        return 0;
    if (split->a->size + split->b->size <= plan->largest_sieved_part)
        return split->b->size < SIEVE_LARGEST_HAND
                   ? next_by_sieve(context, filters, goal->value, split, index)
                   : filters->moves;
    const struct residue_table *table =
        plan->uses_residue_tables ? part_table(context, filters, split->b) : NULL;
    if (!table)
        return context->error ? 0 : filters->moves;
    if (!goal->has_residue)
        goal->has_residue = residue_of(context, filters, &goal->residue, goal->value);
    const struct residue *residues = part_residues(context, filters, split->a);
    if (!goal->has_residue || !residues)
        return 0;
    const size_t first = *index;
    const unsigned moves = scan(filters, table, goal->residue, residues, count, index);
    return context_add_work(context, *index - first + 1) ? moves : 0;
}
