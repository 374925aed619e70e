/* Answers that pass through irrational roots. */
#include "../support/fixture.h"

#include <math.h>

SUITE_WITH_SOLVER(roots);

Test(roots, are_worked_out_exactly)
{
    cr_assert(!tf24_set_preset(solver, TF24_PRESET_YEAR));
    grade("2 0 2 7 = 9", "√2*√2+0+7", "correct");
    grade("4 4 4 4 = 64", "(√√√4)^(4!)+4-4", "correct");
    grade("8 2 2 = 6", "(√8+√2)xsqrt(2)", "correct");
    grade("2 2 7 = 7", "√2-√2+7", "correct");
    grade("2 1 3 4 1 3 = 2", "2^(1/3)*4^(1/3)", "correct");
    grade("2 2 = 2", "(-√2)^2", "correct");
    grade("2 0 2 7 = 9", "√2*2+0+7", "value: it makes an irrational number, not 9");
    grade("2 2 = 2", "√2=1.41, 1.41*√2=2", "value: it makes an irrational number, not 1.41");
    grade("2 2 = 2", "√2*√2=√2", "value");
    grade("2 2 = 2", "√2=√2, √2*√2=2", "ungraded");
    grade("2 1 2 1 = 1", "(√2+1)*(√2-1)", "ungraded: a step with * on an irrational");
    grade("2 2 = 2", "2^√2", "ungraded");
    grade("2 2 = 2", "(√2)!*2", "rule");
    grade("2 2 = 2", "√(-2)*√2", "rule");
    grade("2 7 0 = 2", "(√2+7)/0", "division-by-zero");
    set_option(TF24_OPTION_NO_NEGATIVES, true);
    grade("2 8 2 = 2", "(√2-√8)^2", "rule");
    set_option(TF24_OPTION_MAX, 1000);
    grade("2 0 2 7 = 9", "√2*√2+0+7", "rule");
}

/* Writes a random expression on that many cards, and gives its value in floating point. */
static long double write_expression(struct buffer *text, struct buffer *hand, size_t cards)
{
    const bool is_root = random_below(2);
    long double value = 0;
    buffer_add_text(text, is_root ? "sqrt(" : "(");
    if (cards == 1) {
        static const int choices[] = {2, 2, 2, 3, 4, 8};
        const int card = choices[random_below(COUNT_OF(choices))];
        buffer_printf(text, "%d", card);
        buffer_printf(hand, "%d ", card);
        value = card;
    } else {
        const size_t on_left = 1 + random_below(cards - 1);
        const char op = "+-**/^"[random_below(6)];
        const long double a = write_expression(text, hand, on_left);
        buffer_add_char(text, op);
        const long double b = write_expression(text, hand, cards - on_left);
        value = op == '+'   ? a + b
                : op == '-' ? a - b
                : op == '*' ? a * b
                : op == '/' ? a / b
                            : powl(a, b);
    }
    buffer_add_char(text, ')');
    /* Rounding must not leave a little where there is nothing. */
    value = fabsl(value) < 1e-14L ? 0 : value;
    return is_root ? sqrtl(value) : value;
}

Test(roots, agree_with_floating_point)
{
    struct buffer text = {0};
    struct buffer hand = {0};
    unsigned rational = 0;
    unsigned irrational = 0;
    cr_assert(!tf24_set_operators_text(solver, "+-*/^r"));
    for (unsigned round = 0; round < 20000; round++) {
        buffer_clear(&text);
        buffer_clear(&hand);
        const long double value = write_expression(&text, &hand, 2 + round % 3);
        tf24_reason reason = TF24_UNGRADED;
        set_hand(buffer_text(&hand));
        if (tf24_check(solver, text.bytes, &reason) || !(fabsl(value) < 1e5L) ||
            fabsl(value) < 1e-3L)
            continue;
        const mpq_srcptr exact = tf24_answer_value(solver);
        if (exact) {
            rational++;
            cr_assert(fabsl(mpq_get_d(exact) - value) < 1e-9L, "%s", text.bytes);
        } else if (reason == TF24_WRONG_VALUE) {
            irrational++;
            cr_assert(fabsl(value * 48 - roundl(value * 48)) > 1e-11L, "%s", text.bytes);
        }
    }
    cr_assert(rational > 3000 && irrational > 3000, "%u %u", rational, irrational);
    buffer_free(&text);
    buffer_free(&hand);
}
