#include "../support/fixture.h"

SUITE_WITH_SOLVER(check);

Test(check, ways_to_write_a_right_answer)
{
    static const char *const answers[] = {"(1+3)×(2+4)",
                                          "(1 + 3) x (2 + 4)",
                                          "(1+3)·(2+4)",
                                          "1X2x3x4",
                                          "（１＋３）＊（２＋４）",
                                          "[1+3]*{2+4}",
                                          "(((1)+3))*\n(2+4)",
                                          "(1+3)(2+4)",
                                          "4(1+2+3)",
                                          "(A+3h)*(2+4♠)",
                                          "2*3*4÷1",
                                          "(−1−3)*(-2-4)",
                                          "+1*2*3*--4",
                                          "$(1+3)(2+4)$",
                                          "`1*2*3*4`",
                                          "**1*2*3*4**",
                                          "```\n1*2*3*4\n```",
                                          "\\(1 \\times 2 \\cdot 3\\,\\times\\;4\\)",
                                          "\\dfrac{2\\times3}{\\frac{1}{4}}",
                                          "\\boxed{1+3}(2+4)",
                                          "\\left(1+3\\right)\\left[2+4\\right]\\quad",
                                          "$$\\boxed{4 \\div 1 * 2 * 3 = 24}$$.",
                                          "24 = 1*2*3*4",
                                          "1*2*3*4 = 4*6 = 24",
                                          "**1*2*3*4** = 24",
                                          "24=1*2*3*4=24",
                                          "1*2*3*4 = 24, since 6*4=24",
                                          "1*2*3*4\n= 6*4\n= 24",
                                          "yes (1+3)*(2+4)",
                                          "1.0*2*3*04",
                                          "-----1*2*3*-4"};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        grade("1 2 3 4", answers[i], "correct");
}

Test(check, which_side_of_an_equation_is_the_answer)
{
    grade("48 2", "48/2 = 12*2", "correct");
    grade("48 2", "24 = 48/2", "correct");
    grade("12 2", "48/2 = 12*2", "correct");
    grade("2 6 7 9", "6*(2+2) = 6*(9-7+2) = 24", "correct");
    grade("2 6 7 9", "6*(2+3) = 6*(9-7+2) = 24", "numbers");
    grade("2 6 7 9", "6*(2+2) = 6*4 = 24", "numbers");
    grade("2 2 3 = 8/3", "8/3 = 2+2/3", "correct");
    grade("8 3 = 8/3", "8/3 = 8/3", "correct");
}

/* These have only numbers, operators and brackets, and yet are more than one expression. */
Test(check, what_may_stand_beside_a_bare_answer)
{
    set_option(TF24_OPTION_EXTRACT, false);
    grade("4 6", "24 4*6", "correct");
    grade("4 6", "25 4*6", "syntax");
    set_option(TF24_OPTION_EXTRACT, true);
    set_option(TF24_OPTION_SUBSET, true);
    grade("-3 5 = -3", "-3)", "correct");
}

Test(check, bad_syntax)
{
    set_option(TF24_OPTION_EXTRACT, false);
    static const char *const answers[] = {
        "1*2*3*", "(1+3*(2+4)", "1+3)*(2+4)", "(1+3]*(2+4)",     "1 2 3 4",  "1++2+3+4",
        "()",     "the answer", "\\frac 1 2", "2\\frac{1}{3}*4", "4/2(1+3)", "__import__('os')",
        "=",      "(1 2)",      "1\\"};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        grade("1 2 3 4", answers[i], "syntax");
    grade("1 2 3 4", " \n", "no-answer");
    grade("1 2 3 4", NULL, "no-answer");
}

Test(check, the_first_reason_that_applies)
{
    grade("5 13 11 1", "5**(13-11)-1", "operator: '**'");
    grade("7 7 2 1", "7*7//2*1", "operator: '//'");
    grade("7 7 2 1", "9^2", "operator");
    grade("7 7 2 1", "7%2", "operator");
    grade("4 1", "4!*1", "operator");
    grade("4 12", "\\sqrt{4}*12", "operator");
    grade("7 7 2 1", "9^2)", "syntax");
    grade("1 2 3 4", "4*6", "numbers: 6 is not in the hand");
    grade("1 81 1 1 = 81", "81*1", "numbers: 2 of the 1s are not used");
    grade("3 3 8", "3*8", "numbers: one 3 is not used");
    grade("3 5 8", "3*8", "numbers: 5 is not used");
    grade("3 8", "8*3 = 25", "value: it makes 24, not 25");
    grade("3 3 8 8", "8/3=2.67, 3-2.67=0.33, 8/0.33=24", "value: step 1 makes 8/3, not 2.67");
    grade("4 6", "4*6'", "syntax");
    grade("1 2 2 1", "12*2", "numbers: 12 is not in the hand");
    grade("1 2 3 4", "4*3*2*1*1", "numbers: 1 is used too often");
    grade("1 1 4 6", "4/(1-1)*5", "numbers");
    grade("1 1 4 6", "4/(1-1)*6", "division-by-zero");
    grade("7 7 2 1", "7*7/2*1", "value: it makes 49/2, not 24");
    cr_expect_str_eq(text_of(tf24_answer_value(solver)), "49/2");
    cr_expect_str_eq(tf24_answer_expression(solver), "7*7/2*1");
}

Test(check, rules)
{
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    grade("3 3 8 8", "8/(3-8/3)", "rule: a step makes 8/3");
    grade("3 3 8 8", "8/(3+8/3)", "value");
    grade("1/2 48", "48*(1/2)", "ungraded: the rules allow no fractions");
    set_option(TF24_OPTION_NO_NEGATIVES, true);
    grade("3 27", "-3+27", "rule: a step makes -3");
    grade("4 6 9", "4*6", "numbers");
    set_option(TF24_OPTION_SUBSET, true);
    grade("4 6 9", "4*6", "correct");
    grade("24 6 9", "24 = 24", "correct");
    set_option(TF24_OPTION_OPS, TF24_ADD);
    grade("4 6 9", "4*7", "operator: '*' is not one of +");
}

Test(check, the_nearest_value_will_do_only_if_it_must)
{
    set_option(TF24_OPTION_CLOSEST, true);
    grade("6 6 7 7", "6*6-7-7", "correct");
    grade("6 6 7 7", "6+6+7+7", "correct");
    grade("6 6 7 7", "6*6-7/7", "value");
    grade("1 2 3 4", "(4*2*3)+1", "value");
    set_option(TF24_OPTION_MEMORY, 1);
    grade("6 6 7 7", "6+6+7+7", "correct"); /* its search is remembered */
    grade("6 7 7 7", "6+7+7+7", "ungraded: out of memory");
}

Test(check, minus_signs)
{
    grade("3 8", "-(3*-8)", "correct");
    grade("-3 8", "-(-3)*8", "operator");
    grade("-3 8", "-3*-8", "operator: these rules allow no minus sign");
    grade("-3 8", "3*8", "numbers");
    grade("-3 -8", "-3*(-8)", "correct");
    grade("3 8 = -24", "-3*8", "operator");
    grade("3 8 = -24", "-(3*8)", "operator");
    set_option(TF24_OPTION_OPS, TF24_MULTIPLY);
    grade("3 8", "-3*-8", "operator");
}

/* Without +, a free minus sign would solve 2 3 for 5, which is impossible. */
Test(check, a_minus_sign_cannot_stand_in_for_plus)
{
    set_option(TF24_OPTION_OPS, TF24_SUBTRACT | TF24_MULTIPLY);
    grade("2 3 = 5", "2-(-3)", "operator");
    grade("2 3 1 = 5", "2--3=5, 5*1=5", "operator");
    grade("2 3 = 1", "-(2-3)", "correct");
    grade("2 3 = 6", "-2*-3", "correct");
}

Test(check, a_fraction_is_a_card_or_a_division)
{
    grade("1/2 12", "12/1/2", "correct");
    grade("1 2 48", "1/2*48", "correct");
    grade("1/2 1 2 6", "6/1/2/(1/2)", "correct");
    grade("0.5 48", "\\frac{1}{2}\\times48", "correct");
    grade("-1/2 -48", "-1/2*-48", "correct");
    grade("6/8 32", "6/8*32", "correct");
    grade("1/2 1 2", "1/2/(1/2)", "value");
    grade("1/2 48", "2/4*48", "numbers");
    grade("2 12", "4/2*12", "numbers");
    set_option(TF24_OPTION_OPS, TF24_MULTIPLY);
    grade("1/2 48", "1/2*48", "correct");
    grade("1 2 48", "1/2*48", "operator");
    set_option(TF24_OPTION_SUBSET, true);
    grade("4/2 4 2 12", "4/2*12", "correct");
    set_option(TF24_OPTION_SUBSET, false);
    grade("1 2 48", "1/2=1/2, 48*(1/2)=24", "operator");
}

Test(check, steps)
{
    grade("1 2 3 4", "1+3=4; 2+4=6\n4*6=24.", "correct");
    grade("1 2 3 4", "1 + 3 = 4 (left: 2, 4, 4)\n(2 + 4) * 4 = 24 (left: 24)", "correct");
    grade("1 2 3 4", "1+2=4, 3+4=6, 4*6=24", "value: step 1 makes 3, not 4");
    grade("1 2 3 4", "1+3=4, 2+4=6, 4+6=24", "value: step 3 makes 10, not 24");
    grade("1 2 3 4", "1+3=4, 2+4=6, 4+6=10", "value: it makes 10");
    grade("1 2 3 4", "1+3=4, 2*3=6, 4*6=24", "numbers: 3 is used too often");
    grade("1 2 3 4 6", "1+2=3, 4*6=24", "numbers");
    grade("1 2 3 4", "1+3=4, 2+4=6, 4*6", "correct");
    grade("1 2 3 4", "1+3=4, 2+4, 4*6=24", "syntax");
    grade("1 2 3 4", "1+3=4, 2+4=six, 4*6=24", "syntax");
}

Test(check, claims_that_there_is_no_solution)
{
    grade("1 1 1 1", "None", "correct");
    grade("1 1 1 1", "\\boxed{\\text{No solution.}}", "correct");
    grade("1 2 3 4", "impossible!", "solvable");
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    grade("3 3 8 8", "There is no solution.", "correct");
}

Test(check, extraction)
{
    set_option(TF24_OPTION_EXTRACT, false);
    static const char *const replies[] = {
        "<answer>1+1</answer> no: <answer>\n4*6\n</answer></answer> \\boxed{3}",
        "<answer>so \\boxed{\\frac{4}{1}} or \\boxed{4*6} it is</answer>",
        "<answer>4*6</answer><answer>4+",
        "cut <answer>4*6",
        "\\boxed{2} then \\boxed{4\\times6}\nAnswer: 5",
        "Answer: 1\nFinal answer: 4*6 = 24\nThanks",
        "**Answer:** 4*6",
        "**Answer**: **4*6**",
        "**Answer: 4*6**",
        "Answer:\n\n4*6\nbye",
        "Try 4+6.\r\n4*6\r\n\r\n",
        "\\boxed{4*6\nmore"};
    grade("4 6", "I take 4*6", "syntax");
    set_option(TF24_OPTION_EXTRACT, true);
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        grade("4 6", replies[i], "correct");
    grade("4 6", "4*6 <answer></answer>", "no-answer");
}

static void grade_repeated(const char *before, const char *after, size_t times, const char *outcome)
{
    struct buffer answer = {0};
    for (size_t i = 0; i < times; i++)
        buffer_add_text(&answer, before);
    buffer_add_text(&answer, "4*6");
    for (size_t i = 0; i < times; i++)
        buffer_add_text(&answer, after);
    grade("4 6", buffer_text(&answer), outcome);
    buffer_free(&answer);
}

Test(check, long_answers)
{
    grade_repeated("(", ")", 200, "correct");
    grade_repeated("(", ")", 201, "ungraded: the answer is nested");
    grade_repeated("\\frac{", "}{1}", 100000, "ungraded: the answer is nested");
    grade_repeated("--", "", 100000, "correct");
    grade_repeated("1+", "", 100000, "numbers");
    grade_repeated("1+", "^", 10, "syntax");
    grade_repeated("9", "", 100000, "numbers: '9999");
}

Test(check, all_that_the_solver_prints_is_correct)
{
    static const char *const cards[] = {"0",   "1",    "2",   "3",    "8",    "-3",
                                        "1/2", "-1/2", "8/3", "0.25", "-1.5", NULL};
    static const char *const targets[] = {"0", "1", "24", "-2", "3/2", NULL};
    struct buffer text = {0};
    for (unsigned i = 0; i < 4000; i++) {
        set_option(TF24_OPTION_SUBSET, i % 7 == 0);
        const char *puzzle = random_puzzle(2 + i % 5, cards, targets);
        const char *solution = solution_of(puzzle, (tf24_style)(i % 4));
        grade(puzzle, solution ? solution : "none", "correct");
    }
    buffer_printf(&text, "1%0999d 1%0999d 1%0999d 1%0999d = 1", 1, 1, 1, 1);
    set_option(TF24_OPTION_SUBSET, false);
    grade(buffer_text(&text), solution_of(buffer_text(&text), TF24_STYLE_STEPS), "correct");
    buffer_free(&text);
}

Test(check, only_a_stated_bound_binds_an_answer)
{
    cr_assert(!tf24_set_operators_text(solver, "+-*/^!r"));
    grade("24 23", "24!/23!", "correct");
    grade("10 9999 10 9999 24", "10^9999/10^9999*24", "correct");
    grade("9 9 9 9", "9^9^9^9", "ungraded: a step with ^ is too large");
    set_option(TF24_OPTION_MAX, 1000);
    grade("24 23", "24!/23!", "rule: a step passes the bound of 1000");
    grade("9 9 9 9", "9^9^9^9", "rule: a step passes the bound of 1000");
    grade("1001 977", "1001-977", "ungraded: 1001 is above the bound");
}

Test(check, countdown_scores)
{
    static const int scores[][2] = {{500, 10}, {499, 7}, {505, 7}, {494, 5},
                                    {510, 5},  {489, 0}, {511, 0}};
    set_hand("25 50 = 500");
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        struct word_view view;
        cr_expect_eq(tf24_countdown_score(solver, rational_view(&view, scores[i][0])),
                     scores[i][1]);
    }
}
