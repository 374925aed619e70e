#include "../support/fixture.h"

SUITE_WITH_SOLVER(hand_text);

static void expect_hand(const char *text, const char *expected)
{
    set_hand(text);
    struct buffer read = {0};
    for (size_t i = 0; i < tf24_hand_size(solver); i++)
        buffer_printf(&read, "%s ", text_of(tf24_hand_number(solver, i)));
    buffer_printf(&read, "= %s", text_of(tf24_target(solver)));
    cr_expect_str_eq(buffer_text(&read), expected, "%s was read as %s", text, buffer_text(&read));
    buffer_free(&read);
}

static void expect_error(const char *text, tf24_error error, const char *cause)
{
    const tf24_error found = tf24_set_hand_text(solver, text);
    cr_expect(found == error && strstr(tf24_message(solver), cause), "%s: error %d, %s", text,
              found, tf24_message(solver));
    cr_expect_eq(tf24_hand_size(solver), 0);
}

Test(hand_text, numbers)
{
    expect_hand("08 +3 -0 -7", "8 3 0 -7 = 24");
    expect_hand("6/8 -4/2 0.10 .5 -2.50", "3/4 -2 1/10 1/2 -5/2 = 24");
    expect_hand("9999999999999999999 18446744073709551616",
                "9999999999999999999 18446744073709551616 = 24");
    expect_hand("5E-01 -1.000000000000000000e+01 8e0 (-3) (1/2)", "1/2 -10 8 -3 1/2 = 24");
    expect_hand("001,002,050,100", "1 2 50 100 = 24");
}

Test(hand_text, cards)
{
    expect_hand("A t J q K", "1 10 11 12 13 = 24");
    expect_hand("Kh 10♠ 2D as ♥️7 Q♢", "13 10 2 1 7 12 = 24");
    set_option(TF24_OPTION_FACES, 10);
    expect_hand("A J Qs K 13", "1 10 10 10 13 = 24");
}

Test(hand_text, separators)
{
    static const char *const lines[] = {"1\t2 3  4",           "1,2,3,4",
                                        "1, 2,3 , 4",          "1;2;3;4;",
                                        ",1,2,3,4,,",          "[1, 2, 3, 4]",
                                        "(1 2 3 4)",           "{1,2,3,4}",
                                        "\"1 2 3 4\"",         "'1','2','3','4'",
                                        "[[1,2,3,4]]",         "１，２，３，４",
                                        "1、2、3、4",          "1\u00A02\u30003\u202F4",
                                        "1 2 3 4 # 5, or 6,7", "1\t\t2\t\t3\t\t4"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        expect_hand(lines[i], "1 2 3 4 = 24");
    expect_hand("−3 －４", "-3 -4 = 24");
    expect_hand("25,50,75,100", "25 50 75 100 = 24");
}

Test(hand_text, a_target_holds_for_its_own_hand_alone)
{
    cr_assert_eq(tf24_set_target_text(solver, " 5/10 "), TF24_OK);
    expect_hand("[1,2,3]=-6", "1 2 3 = -6");
    expect_hand("1 2", "1 2 = 1/2");
    cr_assert_eq(tf24_set_target_text(solver, "1/0"), TF24_ERROR_SYNTAX);
    expect_hand("1 2", "1 2 = 1/2");
    expect_error("1 2 =", TF24_ERROR_SYNTAX, "one target");
    expect_error("1 2 = 3 = 4", TF24_ERROR_SYNTAX, "one target");
    expect_error("1 2 = 1,5", TF24_ERROR_AMBIGUOUS, "decimal comma");
}

Test(hand_text, what_is_ambiguous_is_refused)
{
    expect_error("1,5 2 3 4", TF24_ERROR_AMBIGUOUS, "decimal comma");
    expect_error("1,5;2;3;4", TF24_ERROR_AMBIGUOUS, "decimal comma");
    expect_error("1,000 2 3 4", TF24_ERROR_AMBIGUOUS, "thousands");
    expect_error("1,000,2,3", TF24_ERROR_AMBIGUOUS, "thousands");
    expect_error("1,250, 2, 3", TF24_ERROR_AMBIGUOUS, "thousands");
    expect_error("1\u00A0000 2 3", TF24_ERROR_AMBIGUOUS, "thousands");
    expect_error("1'000'000 2", TF24_ERROR_SYNTAX, "no separator");
    expect_error("1,,2,3", TF24_ERROR_SYNTAX, "empty cell");
    expect_error("1\t\t2\t3", TF24_ERROR_SYNTAX, "empty cell");
    expect_error("\"1,5\",2,3", TF24_ERROR_AMBIGUOUS, "group");
    expect_error("7,\"1 2 3 4\"", TF24_ERROR_AMBIGUOUS, "group");
    expect_error("(1 2) 3 4", TF24_ERROR_AMBIGUOUS, "group");
    expect_error("[[1,2],[3,4]]", TF24_ERROR_AMBIGUOUS, "group");
    expect_error("(3),8,1", TF24_ERROR_AMBIGUOUS, "negative");
    expect_error("[1, 2, 3", TF24_ERROR_SYNTAX, "not matched");
    expect_error("1, 2, 3]", TF24_ERROR_SYNTAX, "not matched");
}

Test(hand_text, bad_numbers)
{
    expect_error("1 2 x 4", TF24_ERROR_SYNTAX, "'x' is not a number");
    expect_error("1/0 2", TF24_ERROR_SYNTAX, "divides by zero");
    expect_error("Joker joker 3", TF24_ERROR_SYNTAX, "joker");
    expect_error("1.2E+11 2 3", TF24_ERROR_AMBIGUOUS, "exponent");
    expect_error("1e1 2 3", TF24_ERROR_AMBIGUOUS, "exponent");
    expect_error("1e-18446744073709551616 2 3", TF24_ERROR_LIMIT, "1000 digits");
    expect_error("1,2,#DIV/0!,4", TF24_ERROR_SYNTAX, "'#DIV/0!'");
    expect_error("1 2 \x1b\xff", TF24_ERROR_SYNTAX, "'\\x1b\\xff'");
    static const char *const lines[] = {"1 2 3.",   "1 2 -",   "1 2 1/-2", "1 2 1.5/2",
                                        "1 2 0x10", "1 2 14s", "1 2 -K",   "1 2 /2"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        expect_error(lines[i], TF24_ERROR_SYNTAX, "is not a number");
}

Test(hand_text, blanks_and_headings)
{
    expect_error(" ,,, ", TF24_ERROR_BLANK, "no numbers");
    expect_error("# 1 2 3 4", TF24_ERROR_BLANK, "no numbers");
    expect_error("a,b,c,d", TF24_ERROR_HEADING, "'b'");
    expect_error("Round 1", TF24_ERROR_HEADING, "'Round'");
    expect_error("1820", TF24_ERROR_HEADING, "2 to 12 numbers, not 1");
    expect_error("-5", TF24_ERROR_HAND_SIZE, "2 to 12 numbers, not 1");
}

Test(hand_text, limits)
{
    expect_error("1 2 3 4 5 6 7 8 9 10 11 12 13", TF24_ERROR_HAND_SIZE, "not 13");
    struct buffer line = {0};
    buffer_printf(&line, "2 1%0999d", 0);
    set_hand(buffer_text(&line));
    cr_assert_str_eq(text_of(tf24_hand_number(solver, 1)), buffer_text(&line) + 2);
    buffer_add_char(&line, '0');
    expect_error(buffer_text(&line), TF24_ERROR_LIMIT, "more than 1000 digits");
    buffer_free(&line);
}
