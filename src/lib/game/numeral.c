#include "lib/game/numeral.h"

static size_t count_digits(mpz_srcptr card, mpz_ptr scale)
{
    size_t digits = 1;
    for (mpz_set_ui(scale, TEN); mpz_cmp(scale, card) <= 0; digits++)
        mpz_mul_ui(scale, scale, TEN);
    return digits;
}

/* Gives the digits as one whole number, and returns how many they are. */
static size_t join_digits(mpq_ptr value, numeral written, unsigned count, const mpq_srcptr *cards)
{
    size_t digits = 0;
    mpz_set_ui(mpq_numref(value), 0);
    for (unsigned place = 0; place < count; place++) {
        const mpz_srcptr card = mpq_numref(cards[numeral_card(written, place)]);
        digits += count_digits(card, mpq_denref(value));
        mpz_mul(mpq_numref(value), mpq_numref(value), mpq_denref(value));
        mpz_add(mpq_numref(value), mpq_numref(value), card);
    }
    mpz_set_ui(mpq_denref(value), 1);
    return digits;
}

/* 4.4~ is (44 - 4) / 9. */
void numeral_make_recur(mpq_ptr value)
{
    mpz_ptr above = mpq_numref(value);
    mpz_ptr below = mpq_denref(value);
    mpz_mul_ui(above, above, TEN);
    mpz_tdiv_q(above, above, below);
    mpz_tdiv_q_ui(below, above, TEN);
    mpz_sub(above, above, below);
    mpz_set_ui(below, TEN - 1);
    mpq_canonicalize(value);
}

bool numeral_is_well_formed(mpq_ptr value, numeral written, unsigned count, const mpq_srcptr *cards,
                            const struct rules *rules)
{
    const size_t decimals = numeral_decimals(written);
    const size_t digits = join_digits(value, written, count, cards);
    const bool has_leading_zero =
        rational_is_zero(cards[numeral_card(written, 0)]) && digits > decimals + 1;
    if ((count > 1 && !rules->join) || (decimals > 0 && !rules->points) || decimals > digits ||
        has_leading_zero || (numeral_recurs(written) && (decimals != 1 || !rules->recurring)))
        return false;
    mpz_ui_pow_ui(mpq_denref(value), TEN, (unsigned long)decimals);
    mpq_canonicalize(value);
    if (numeral_recurs(written))
        numeral_make_recur(value);
    return true;
}

bool numeral_value(mpq_ptr value, numeral written, unsigned count, const mpq_srcptr *cards,
                   const struct rules *rules)
{
    return numeral_is_well_formed(value, written, count, cards, rules) && rules_allow(rules, value);
}

struct numeral_writer {
    const mpq_srcptr *cards;
    const struct rules *rules;
    numeral_visitor *visit;
    void *context;
    mpq_t value;
};

static bool offer(struct numeral_writer *writer, numeral written, unsigned count)
{
    const bool is_allowed =
        numeral_value(writer->value, written, count, writer->cards, writer->rules);
    return writer->visit(writer->context, written, is_allowed ? writer->value : NULL);
}

static bool place_points(struct numeral_writer *writer, numeral written, unsigned count)
{
    const size_t most =
        writer->rules->points ? join_digits(writer->value, written, count, writer->cards) : 0;
    for (size_t decimals = count == 1; decimals <= most; decimals++)
        if (!offer(writer, numeral_with_point(written, decimals, false), count))
            return false;
    if (!writer->rules->recurring || count == 0)
        return true;
    /* A recurring 0 changes nothing. */
    const mpq_srcptr last = writer->cards[numeral_card(written, count - 1)];
    return mpz_divisible_ui_p(mpq_numref(last), TEN) ||
           offer(writer, numeral_with_point(written, 1, true), count);
}

static bool write_on(struct numeral_writer *writer, numeral written, unsigned count,
                     unsigned unused)
{
    if (unused == 0)
        return place_points(writer, written, count);
    mpq_srcptr previous = NULL;
    for (unsigned choices = writer->rules->ordered ? unused & -unused : unused; choices;) {
        const unsigned card = bits_take(&choices);
        if (!(previous && mpq_equal(previous, writer->cards[card])) &&
            !write_on(writer, written | (numeral)card << count * BITS_OF_INDEX, count + 1,
                      unused & ~(1U << card)))
            return false;
        previous = writer->cards[card];
    }
    return true;
}

bool numerals_visit(unsigned chosen, const mpq_srcptr *cards, const struct rules *rules,
                    numeral_visitor *visit, void *context)
{
    if (chosen & (chosen - 1) ? !rules->join : !rules->points)
        return true;
    struct numeral_writer writer = {cards, rules, visit, .context = context};
    mpq_init(writer.value);
    const bool goes_on = write_on(&writer, 0, 0, chosen);
    mpq_clear(writer.value);
    return goes_on;
}
