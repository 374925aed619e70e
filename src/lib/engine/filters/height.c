#include "lib/engine/filters/height.h"

/* Below this, a part is searched sooner than its height is worked out. */
enum { SMALLEST_BOUNDED_PART = 4 };

static mpq_srcptr find_height(struct search_context *context, const struct part *part)
{
    mpz_ptr product = mpq_numref(context->spare);
    mpz_ptr factor = mpq_denref(context->spare);
    mpz_set_ui(product, 1);
    for (unsigned cards = part->cards; cards;) {
        const mpq_srcptr card = context->workspace->cards[bits_take(&cards)].value;
        mpz_abs(factor, mpq_numref(card));
        if (!context->workspace->plan.rules.no_fractions)
            mpz_add(factor, factor, mpq_denref(card));
        else if (mpz_cmp_ui(factor, 2) < 0)
            mpz_set_ui(factor, 2);
        mpz_mul(product, product, factor);
    }
    mpz_set_ui(factor, 1);
    return context_copy(context, context->spare);
}

bool height_allows(struct search_context *context, struct filters *filters, const struct part *part,
                   mpq_srcptr value)
{
    if (part->size < SMALLEST_BOUNDED_PART)
        return true;
    struct part_filter *filter = &filters->parts[part->index];
    mpq_srcptr height = atomic_load_explicit(&filter->height, memory_order_acquire);
    if (!height) {
        height = find_height(context, part);
        atomic_store_explicit(&filter->height, height, memory_order_release);
    }
    return height && mpz_cmpabs(mpq_numref(value), mpq_numref(height)) <= 0 &&
           mpz_cmpabs(mpq_denref(value), mpq_numref(height)) <= 0;
}

int64_t height_in_word(const struct workspace *workspace, const struct part *part)
{
    int64_t height = 1;
    for (unsigned cards = part->cards; cards;) {
        int64_t card = 0;
        if (!rational_to_word(&card, workspace->cards[bits_take(&cards)].value, INT64_MAX) ||
            __builtin_mul_overflow(height, LARGER(word_magnitude(card), 2), &height))
            return NO_HEIGHT;
    }
    return height;
}

static struct value larger_step(struct search_context *context, struct value ceiling,
                                enum move move, struct value a, struct value b)
{
    struct value result;
    if (!value_move(&result, move, a, b, context->spare) || value_compare(result, ceiling) <= 0 ||
        (result.denominator == 0 && !(result.big = context_copy(context, result.big))))
        return ceiling;
    return result;
}

mpq_srcptr height_find_ceiling(struct workspace *workspace)
{
    struct search_context *context = &workspace->main;
    struct value *ceilings = parts_new_array(workspace, sizeof *ceilings);
    for (size_t i = 1; ceilings && i < workspace->part_count && !context->error; i++) {
        struct part *part = workspace->by_size[i];
        struct value *ceiling = &ceilings[part->index];
        mpq_abs(context->spare, workspace->cards[__builtin_ctz(part->cards)].value);
        const mpq_srcptr card = context_copy(context, context->spare);
        const struct splits *splits = card ? part_splits(context, part) : NULL;
        *ceiling = card ? value_of(card) : *ceiling;
        for (size_t k = 0; splits && k < splits->count && context_add_work(context, 1); k++) {
            const struct value a = ceilings[splits->items[k].a->index];
            const struct value b = ceilings[splits->items[k].b->index];
            *ceiling = larger_step(context, *ceiling, A_PLUS_B, a, b);
            if (workspace->plan.rules.operators & TF24_MULTIPLY)
                *ceiling = larger_step(context, *ceiling, A_TIMES_B, a, b);
        }
    }
    struct word_view view;
    return !ceilings || context->error
               ? NULL
               : context_copy(context, value_view(&view, ceilings[workspace->part_count - 1]));
}
