#include "lib/engine/filters/height.h"

/* Below this, a part is searched sooner than its height is worked out. */
enum { SMALLEST_BOUNDED_PART = 4 };

static mpq_srcptr find_height(struct thread *thread, struct part *part)
{
    mpz_ptr product = mpq_numref(thread->spare);
    mpz_ptr factor = mpq_denref(thread->spare);
    mpz_set_ui(product, 1);
    for (unsigned cards = part->cards; cards;) {
        const mpq_srcptr card = thread->workspace->cards[bits_take(&cards)].value;
        mpz_abs(factor, mpq_numref(card));
        if (!thread->workspace->plan.rules.no_fractions)
            mpz_add(factor, factor, mpq_denref(card));
        else if (mpz_cmp_ui(factor, 2) < 0)
            mpz_set_ui(factor, 2);
        mpz_mul(product, product, factor);
    }
    mpz_set_ui(factor, 1);
    const mpq_srcptr height = thread_copy(thread, thread->spare);
    atomic_store_explicit(&part->height, height, memory_order_release);
    return height;
}

static bool is_below_floor(struct thread *thread, const struct part *part, mpq_srcptr value)
{
    mpq_set_ui(thread->spare, 0, 1);
    for (unsigned cards = part->cards; cards;) {
        const mpq_srcptr card = thread->workspace->cards[bits_take(&cards)].value;
        if (!rational_is_within(card, 1))
            operator_apply(thread->spare, TF24_ADD, thread->spare, card);
    }
    return rational_compare(value, thread->spare) < 0;
}

bool height_allows(struct thread *thread, struct part *part, mpq_srcptr value)
{
    if (part->size < SMALLEST_BOUNDED_PART)
        return true;
    if (thread->workspace->plan.uses_floors && is_below_floor(thread, part, value))
        return false;
    mpq_srcptr height = atomic_load_explicit(&part->height, memory_order_acquire);
    height = height ? height : find_height(thread, part);
    return height && mpz_cmpabs(mpq_numref(value), mpq_numref(height)) <= 0 &&
           mpz_cmpabs(mpq_denref(value), mpq_numref(height)) <= 0;
}

static void raise_to(mpq_ptr ceiling, mpq_ptr scratch, tf24_operator op, mpq_srcptr a, mpq_srcptr b)
{
    operator_apply(scratch, op, a, b);
    if (rational_compare(scratch, ceiling) > 0)
        mpq_swap(ceiling, scratch);
}

mpq_srcptr height_find_ceiling(struct thread *thread)
{
    const struct workspace *workspace = thread->workspace;
    mpq_srcptr *ceilings = thread_take(thread, workspace->part_count * sizeof(mpq_srcptr));
    mpq_srcptr last = NULL;
    for (size_t i = 1; ceilings && i < workspace->part_count && !thread->error; i++) {
        struct part *part = workspace->by_size[i];
        mpq_ptr ceiling = thread->needs[0];
        mpq_abs(ceiling, workspace->cards[__builtin_ctz(part->cards)].value);
        const struct splits *splits = part->size > 1 ? part_splits(thread, part) : NULL;
        for (size_t k = 0; splits && k < splits->count && thread_work(thread, WORK_OF_EXACT_STEP);
             k++) {
            const mpq_srcptr a = ceilings[splits->items[k].a - workspace->parts];
            const mpq_srcptr b = ceilings[splits->items[k].b - workspace->parts];
            raise_to(ceiling, thread->spare, TF24_ADD, a, b);
            if (workspace->plan.rules.operators & TF24_MULTIPLY)
                raise_to(ceiling, thread->spare, TF24_MULTIPLY, a, b);
        }
        last = ceilings[part - workspace->parts] = thread_copy(thread, ceiling);
    }
    return thread->error ? NULL : last;
}
