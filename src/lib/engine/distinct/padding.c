#include "lib/engine/distinct/padding.h"

struct choice {
    struct search_context *context;
    const struct run *run;
    mpq_srcptr value;
    struct wrapped wrapped_value;
    struct wrapped wrapped_items[TF24_MAX_NUMBERS];
    struct selection best;
};

static struct wrapped wrap_magnitude(mpq_srcptr number)
{
    return (struct wrapped){integer_word(mpq_numref(number), 0),
                            integer_word(mpq_denref(number), 0)};
}

static struct wrapped wrap_item(enum run_kind kind, struct item item)
{
    const struct wrapped magnitude = wrap_magnitude(item.canonical->value);
    if (!item.inverse)
        return magnitude;
    if (kind == RUN_SUM)
        return (struct wrapped){-magnitude.numerator, magnitude.denominator};
    return (struct wrapped){magnitude.denominator, magnitude.numerator};
}

static struct wrapped extend(enum run_kind kind, struct wrapped total, struct wrapped item)
{
    const uint64_t denominator = total.denominator * item.denominator;
    if (kind == RUN_PRODUCT)
        return (struct wrapped){total.numerator * item.numerator, denominator};
    return (struct wrapped){total.numerator * item.denominator + item.numerator * total.denominator,
                            denominator};
}

static bool has_the_value(const struct choice *choice, unsigned items)
{
    const bool is_sum = choice->run->kind == RUN_SUM;
    mpq_ptr total = choice->context->spare;
    mpq_set_ui(total, is_sum ? 0 : 1, 1);
    for (unsigned i = 0; i < choice->run->count; i++) {
        const struct item item = choice->run->items[i];
        if (!(items >> i & 1))
            continue;
        tf24_operator op = item.inverse ? TF24_DIVIDE : TF24_MULTIPLY;
        if (is_sum)
            op = item.inverse != (mpq_sgn(item.canonical->value) < 0) ? TF24_SUBTRACT : TF24_ADD;
        operator_of(op)->apply(total, total, item.canonical->value);
    }
    if (!is_sum && mpq_sgn(total) != mpq_sgn(choice->value))
        mpq_neg(total, total);
    return mpq_equal(total, choice->value);
}

/* If two selections use the same cards, the one that comes first in the run's fixed order is
 * kept. */
static void try_selections(struct choice *choice, struct selection selection, struct wrapped total,
                           unsigned first)
{
    for (unsigned i = first; i < choice->run->count; i++) {
        const struct selection larger = {
            selection.items | 1U << i, selection.weight + choice->run->items[i].canonical->weight};
        if (larger.weight >= choice->best.weight)
            continue;
        const struct wrapped reached = extend(choice->run->kind, total, choice->wrapped_items[i]);
        if (reached.numerator * choice->wrapped_value.denominator ==
                choice->wrapped_value.numerator * reached.denominator &&
            has_the_value(choice, larger.items))
            choice->best = larger;
        else
            try_selections(choice, larger, reached, i + 1);
    }
}

struct selection padding_remove(struct search_context *context, const struct run *run,
                                mpq_srcptr value)
{
    const bool is_sum = run->kind == RUN_SUM;
    struct choice choice;
    choice.context = context;
    choice.run = run;
    choice.value = value;
    choice.wrapped_value = is_sum ? rational_wrap(value) : wrap_magnitude(value);
    choice.best = select_all(run);
    for (unsigned i = 0; i < run->count; i++)
        choice.wrapped_items[i] = wrap_item(run->kind, run->items[i]);
    try_selections(&choice, (struct selection){0}, (struct wrapped){is_sum ? 0 : 1, 1}, 0);
    return choice.best;
}
