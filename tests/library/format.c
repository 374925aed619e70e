#include "../support/fixture.h"

SUITE_WITH_SOLVER(format);

static void expect_styles(const char *hand, const char *full, const char *minimal,
                          const char *steps, const char *latex)
{
    const char *const expected[] = {full, minimal, steps, latex};
    for (tf24_style style = TF24_STYLE_FULL; style <= TF24_STYLE_LATEX; style++)
        cr_expect_str_eq(solution_of(hand, style), expected[style]);
}

Test(format, the_four_styles)
{
    expect_styles("1 2 3 4", "(1+3)*(2+4)", "(1+3)*(2+4)", "1+3=4, 2+4=6, 4*6=24",
                  "\\left(1+3\\right) \\times \\left(2+4\\right)");
    expect_styles("3 3 8 8", "8/(3-(8/3))", "8/(3-8/3)", "8/3=8/3, 3-(8/3)=1/3, 8/(1/3)=24",
                  "\\frac{8}{3-\\frac{8}{3}}");
    expect_styles("6 6 6 6", "(6+6)+(6+6)", "6+6+6+6", "6+6=12, 6+6=12, 12+12=24", "6+6+6+6");
}

Test(format, cards_keep_their_form)
{
    expect_styles("-6/8 -32", "(-32)*(-3/4)", "(-32)*(-3/4)", "(-32)*(-3/4)=24",
                  "\\left(-32\\right) \\times \\left(-\\frac{3}{4}\\right)");
    expect_styles("0.50 -.25 = 0.25", "(-.25)+0.50", "(-.25)+0.50", "(-.25)+0.50=0.25",
                  "\\left(-.25\\right)+0.50");
    cr_expect_str_eq(solution_of("J Kh", TF24_STYLE_FULL), "11+13");
}

Test(format, a_single_number)
{
    set_option(TF24_OPTION_SUBSET, true);
    expect_styles("1 24 5", "24", "24", "24", "24");
}

Test(format, the_order_of_the_cards_does_not_matter)
{
    const char *cards[] = {"0.5", "1/2", "0.50", "7", "3", "6"};
    struct buffer first = {0};
    for (unsigned round = 0; round < 20; round++) {
        struct buffer hand = {0};
        for (size_t count = COUNT_OF(cards); count > 0; count--) {
            const size_t place = random_below(count);
            const char *card = cards[place];
            cards[place] = cards[count - 1];
            cards[count - 1] = card;
            buffer_printf(&hand, "%s ", card);
        }
        const char *solution = solution_of(buffer_text(&hand), TF24_STYLE_FULL);
        if (round == 0)
            buffer_add_text(&first, solution);
        cr_assert_str_eq(solution, buffer_text(&first));
        buffer_free(&hand);
    }
    buffer_free(&first);
}
