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
        mpz_add(factor, factor, mpq_denref(card));
        mpz_mul(product, product, factor);
    }
    mpz_set_ui(factor, 1);
    const mpq_srcptr height = thread_copy(thread, thread->spare);
    atomic_store_explicit(&part->height, height, memory_order_release);
    return height;
}

bool height_allows(struct thread *thread, struct part *part, mpq_srcptr value)
{
    if (part->size < SMALLEST_BOUNDED_PART)
        return true;
    mpq_srcptr height = atomic_load_explicit(&part->height, memory_order_acquire);
    height = height ? height : find_height(thread, part);
    return height && mpz_cmpabs(mpq_numref(value), mpq_numref(height)) <= 0 &&
           mpz_cmpabs(mpq_denref(value), mpq_numref(height)) <= 0;
}
