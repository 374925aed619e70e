/* Which answer a reply commits to, and text that has two readings. The verdicts are model-labelled.
 */
#include "../support/fixture.h"

SUITE_WITH_SOLVER(reading);

#define HAND "1 2 3 4"
#define RIGHT "(1+3)*(2+4)"
#define WRONG "1+2+3+4"

/* Puts the two texts in place of the frame's two %s. */
static void grade_in_frame(const char *frame, const char *first, const char *second,
                           const char *outcome)
{
    struct buffer reply = {0};
    for (const char *slot; (slot = strstr(frame, "%s")); frame = slot + 2, first = second) {
        buffer_add(&reply, frame, (size_t)(slot - frame));
        buffer_add_text(&reply, first);
    }
    buffer_add_text(&reply, frame);
    grade(HAND, buffer_text(&reply), outcome);
    buffer_free(&reply);
}

static void expect_that_counts(const char *frame, bool is_second)
{
    grade_in_frame(frame, WRONG, RIGHT, is_second ? "correct" : "value");
    grade_in_frame(frame, RIGHT, WRONG, is_second ? "value" : "correct");
}

Test(reading, the_last_commitment_counts)
{
    static const char *const second_counts[] = {
        "One expression: %s\nI will tidy it up.\nFINAL: %s",
        "The expression is %s, I thought.\n#### %s",
        "The answer is %s.\nNo, wait.\n%s\nThat is all.",
        "First I tried %s. That misses. So I take %s.",
        "#### Step 1\n%s\n#### Step 2\n%s\nIndeed 3*4 = 12.",
        "Answer: %s\nFinal: %s",
        "%s is one way, but the solution is %s"};
    static const char *const first_counts[] = {"Answer: %s\nOr perhaps %s", "#### %s\n%s",
                                               "答案：%s\n表达式：%s", "\\boxed{%s}\nAnswer: %s"};
    for (size_t i = 0; i < COUNT_OF(second_counts); i++)
        expect_that_counts(second_counts[i], true);
    for (size_t i = 0; i < COUNT_OF(first_counts); i++)
        expect_that_counts(first_counts[i], false);
    grade(HAND, RIGHT "\nHere 1+3=4 and 2+4=6.\nAnd 4*6=24.", "correct");
    grade(HAND, RIGHT "\nHere 1+2=3 and 2+4=6.", "correct");
    grade(HAND, RIGHT "\n1+2=3\n3+3=6\n6+4=10\nDone.", "value");
    grade(HAND, RIGHT "\nFINAL: (1+2", "syntax");
    grade("1 1 1 2", "The expression is 1+1+1+2.\nNo, there is no solution.\nSorry!", "correct");
    grade("1 1 1 2", "It looks impossible.\nTry 1+1=2", "numbers");
}

Test(reading, steps_above_count_only_if_they_are_needed)
{
    cr_assert(!tf24_set_preset(solver, TF24_PRESET_COUNTDOWN));
    grade("4 25 100 1 2 3 = 125", "Try 100/4=25. No.\n100+25=125", "correct");
    grade("4 25 100 1 2 3 = 125", "4+25+100+1+2+3=135, too much.\n100+25=125", "correct");
    grade("4 25 100 1 2 3 = 375", "100+25=125\n125*3=375", "correct");
    grade("4 25 100 1 2 3 = 375", "The answer is (100+25)*3.\nNote that 100+25=125.", "correct");
}

Test(reading, a_label_of_the_users_own)
{
    static const char *const labels[][2] = {
        {"Ergebnis", "**ERGEBNIS:** %s\nDas Ergebnis stimmt: %s"},
        {"Ответ:", "Ответ: %s\nили %s"},
        {"結果", "結果：%s\n%s"},
        {"=>", "=> %s\n%s"}};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        cr_assert(!tf24_set_label(solver, labels[i][0]));
        expect_that_counts(labels[i][1], false);
    }
    cr_assert_eq(tf24_set_label(solver, " : "), TF24_ERROR_ARGUMENT);
    cr_assert(!tf24_set_label(solver, ""));
    grade(HAND, "=> 1+2\n" RIGHT, "correct");
}

Test(reading, thinking_in_each_style_never_holds_the_answer)
{
    static const char *const pairs[][2] = {
        {"<think>", "</think>"},
        {"<thinking>", "</thinking>"},
        {"<seed:think>", "</seed:think>"},
        {"[THINK]", "[/THINK]"},
        {"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"},
        {"<|channel|>analysis<|message|>", "assistantfinal"},
        {"<|channel>thought\n", "<channel|>"}};
    struct buffer frame = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *opens = pairs[i][0];
        const char *closes = pairs[i][1];
        for (int shape = 0; shape < 4; shape++) {
            buffer_clear(&frame);
            buffer_printf(&frame, "%s%s<answer>%%s</answer>%s%s", shape < 2 ? "" : "%s\n",
                          shape == 1 ? "" : opens, shape == 3 ? "" : closes,
                          shape < 2 ? "%s" : " Bye.");
            expect_that_counts(buffer_text(&frame), shape < 2);
        }
    }
    expect_that_counts("%s <think>[/THINK]<answer>%s</answer>", false);
    grade(HAND, "analysisWe could say <answer>" RIGHT "</answer>", "no-answer");
    buffer_free(&frame);
}

/* The grader reads only the end of a long reply, and more of it when it must. */
Test(reading, the_length_of_the_prose_changes_nothing)
{
    static const char *const frames[] = {"%s\nAnswer: " RIGHT "\n%s",
                                         "\\boxed{" RIGHT "}%s\n\\boxed{1+%s",
                                         "%s1+3=4\n2+4=6.%s\nSo 4*6=\\boxed{24}",
                                         "%s(1+3)*\n(2+4)\n=\n\\boxed{24} %s",
                                         "%s<answer>" RIGHT "</answer>%s<think>",
                                         "%s\n" RIGHT "\n%s"};
    struct buffer prose = {0};
    for (size_t words = 0; words < 3000; words += 1 + words / 2) {
        buffer_clear(&prose);
        for (size_t i = 0; i < words; i++)
            buffer_add_text(&prose, i % 200 == 199 ? "weiß\n" : "weiß ");
        for (size_t i = 0; i < COUNT_OF(frames); i++)
            grade_in_frame(frames[i], buffer_text(&prose), buffer_text(&prose), "correct");
    }
    buffer_free(&prose);
}

Test(reading, a_word_is_found_wherever_it_stands)
{
    static const char *const words[] = {"tfinal", "think]", "<", "k"};
    char text[300];
    for (size_t w = 0; w < COUNT_OF(words); w++) {
        const size_t length = strlen(words[w]);
        for (size_t at = 0; at + length <= sizeof text; at++) {
            for (size_t i = 0; i < sizeof text; i++)
                text[i] = "tf]in "[random_below(at % 2 ? 6 : 1)];
            memcpy(text + at, words[w], length);
            text[at] = (char)(is_letter(text[at]) && at % 3 ? text[at] - 'a' + 'A' : text[at]);
            cr_assert_eq(span_find((struct span){text, text + sizeof text}, words[w]), text + at);
            const struct span cut = {text, text + at + length - 1};
            cr_assert_eq(span_find(cut, words[w]), cut.end);
        }
    }
}

static bool count_live(void *count, const tf24_step *step)
{
    *(int *)count += step->verdict == TF24_STEP_LIVE ? 1 : -100;
    return true;
}

Test(reading, each_step_takes_the_reading_that_makes_it_true)
{
    static const struct {
        const char *hand;
        const char *working;
        int steps;
    } cases[] = {{HAND, "(1) + (3) = 4\n(2) + (4) = 6\n(4) * (6) = 24", 3},
                 {HAND, "(1) (1) + (3) = 4\n(2) + (4) = 6\n(3)4*6 = 24", 3},
                 {HAND, "1.1+3=4\n2.2+4=6\n3.4*6=24", 3},
                 {HAND, "1、1+3=4\n2、2+4=6\n3、4*6=24", 3},
                 {"1.5 16", "1.5*16=24", 1},
                 {"2 5 27", "- 2-5=-3\n- 3+27=24", 2},
                 {"2 3 5 7", "3*5\n+ 2\n+ 7 = 24", 1},
                 {"4 6", "- 24 = 4*6", 1},
                 {"60 70 9 9 5 = 5", "60+70=130,9-9=0,130*0=0,5+0=5", 4},
                 {"25 75 100 = 200", "25+75=100,100+100=200", 2},
                 {"50 20 100 5 = 1500", "50*20=1,000,100*5=500,1,000+500=1,500", 3},
                 {"50 79 25 = 158", "50*79=3,950 (left: 25 3,950)\n3,950/25=158", 2},
                 {"3 3 8 8", "8/3=2 2/3, 3-2 2/3=1/3, 8/(1/3)=24", 3},
                 {"3 3 8 8", "8/3=2 2/3 (left: 3 8 2 2/3)\n8/(3-2 2/3)=24", 2},
                 {"1 1 2 3 = 3", "1+1=2 2/3=2/3 2/(2/3)=3", 3},
                 {HAND, "方法1：" RIGHT "=24", 1}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *working = cases[i / 2].working;
        set_option(TF24_OPTION_STRICT, i % 2 == 0);
        set_option(TF24_OPTION_BACKTRACK, i % 2 == 0);
        grade(cases[i / 2].hand, working, "correct");
        int live = 0;
        cr_assert(!tf24_trace(solver, working, strlen(working), count_live, &live));
        cr_expect_eq(live, cases[i / 2].steps, "%s", working);
    }
    grade(HAND, "Answer:\n(1) + (3) = 5\n(2) + (4) = 6", "value: step 1 makes 4, not 5");
    grade("50 79 = 3950", "50*79=3,951", "value: it makes 3950, not 3951");
    grade("3 3 8 8", "8/3=2 1/3, 3-7/3=2/3", "value: step 1 makes 8/3, not 7/3");
    set_option(TF24_OPTION_JOIN, true);
    grade("2 2 3 9", "2 2/3*9", "numbers");
}

Test(reading, a_symbol_that_touches_arithmetic_is_never_dropped)
{
    static const char *const symbols[] = {"½", "∛", "π", "~", "⌊", "±", "°", "|", "\\pi "};
    static const char *const harmless[] = {"1\\*2\\*3\\*4",
                                           "\\bigg(1+3\\Bigg)\\times~(2+4)",
                                           "∴" RIGHT,
                                           "«" RIGHT "»",
                                           RIGHT "<br>",
                                           "*\\boxed{" RIGHT "}*",
                                           "- \\boxed{" RIGHT "}",
                                           RIGHT "✓"};
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        grade_in_frame("Answer: %s%s", symbols[i], RIGHT, "syntax");
        grade_in_frame("<answer>%s%s</answer>", RIGHT, symbols[i], "syntax");
        cr_expect(strchr(tf24_message(solver), *symbols[i]), "%s", tf24_message(solver));
    }
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        grade(HAND, harmless[i], "correct");
    grade(HAND, "\\boxed{1*2*3*4} + 5 = 29", "numbers");
    grade(HAND, "2 \\times \\boxed{1*2*3*4}", "numbers");
    grade(HAND, "-\\boxed{1*2*3*4}", "value");
    grade("2 3 4", "2 \\times \\boxed{3*4}", "correct");
}

Test(reading, only_a_heading_may_come_before_a_bare_answer)
{
    set_option(TF24_OPTION_EXTRACT, false);
    grade(HAND, "Way #1: " RIGHT, "correct");
    grade(HAND, "My answer:\n" RIGHT, "correct");
    grade(HAND, "Way #1: so " RIGHT, "syntax");
    grade(HAND, "Let me see.\nAnswer: " RIGHT, "syntax");
}

Test(reading, an_answer_is_sound_if_at_most_its_value_is_wrong)
{
    static const char *const sound[] = {"100*3", "100+3=103, 103*2=206"};
    static const char *const unsound[] = {"100/3", "2-3", "100*4", "100*3=301", "none", "100*"};
    cr_assert(!tf24_set_preset(solver, TF24_PRESET_COUNTDOWN));
    for (size_t i = 0; i < COUNT_OF(sound) + COUNT_OF(unsound); i++) {
        const bool is_sound = i < COUNT_OF(sound);
        tf24_reason reason = TF24_CORRECT;
        set_hand("100 3 2 = 500");
        cr_assert(
            !tf24_check(solver, is_sound ? sound[i] : unsound[i - COUNT_OF(sound)], &reason) &&
            reason);
        cr_expect_eq(tf24_answer_is_sound(solver), is_sound, "%zu", i);
    }
}

Test(reading, a_dash_is_read_without_regard_to_the_target)
{
    grade("4 8 12", "<answer>- 4+8+12</answer>", "value: it makes 16");
    grade("4 8 12 = 16", "Answer: - 4+8+12", "correct");
    grade("4 8 12", "<answer>\n- 4+8+12\n</answer>", "correct");
    grade("4 8 12 = 16", "One way:\n- 4+8+12", "value: it makes 24");
    grade("4 8 12 = 16", "- 4+8+12 = 16", "correct");
}

Test(reading, a_box_is_part_of_the_arithmetic_on_the_lines_above)
{
    grade(HAND, "Some prose, for length.\n" RIGHT " =\n$$\n                    \\boxed{24}",
          "correct");
    grade(HAND, "Some prose, for length.\n10 +\n                    \\boxed{" RIGHT "}", "numbers");
    grade(HAND, "Some prose, for length.\n10 +\n\n\\boxed{" RIGHT "}", "correct");
    grade(HAND, "1+3=4\nThat leaves two more.\n2+4=6\nSo 4*6=\\boxed{24}", "correct");
}

Test(reading, what_a_label_takes_in)
{
    grade(HAND, "Answer: 1+2+3=6, 6*4=24\nOr 1*2*3*4=24", "correct");
    grade(HAND, "Final answer:\nIt can make 24.\n" RIGHT, "correct");
    grade(HAND, "Answer:\n1+3=4\n2+4=6\n4*6", "correct");
    grade(HAND, "Answer: " RIGHT " = 24\n24+5=29", "numbers");
    grade(HAND, "Answer: " RIGHT " = 24\n4*6=25", "correct");
    grade(HAND, "Answer: 24\n" RIGHT, "numbers");
}

Test(reading, working_that_goes_on_or_stops_short)
{
    grade("7 5 2", "7+5=12, 12*2=24, 24+5=29", "numbers");
    grade("7 5 2", "7+5=12\n12*2=24\n+5=29", "value");
    grade("7 5 2", "(7+5)*2, and 5+24=29", "numbers");
    grade("7 5 2", "<answer>7+5=12, 12+2=14, so 7+5+2=14</ answer>", "value: it makes 14");
    grade(HAND, "Answer: 1+2=3\n1*2*3*4=24", "numbers: 3, 4 are not used");
    grade("4 6 1", "4*6*1 = 24, as 24*1 = 24", "correct");
    grade("2 3 4 5", "3+4+5=12x2", "correct");
    grade("2 3 4 5", "3+4+5=12 +2", "value: it makes 14");
    grade("2 3 4 5", "3+4=7\n7+5=12\n12x2", "correct");
    grade("2 3 4 5", "(3+4+5)*2=24\nAvailable 24/7", "correct");
    set_option(TF24_OPTION_SUBSET, true);
    grade("25 4 6 3 = 100", "25*4 = 100. Also 6*3 = 18", "correct");
    grade("25 4 6 3 = 18", "25*4 = 100. Also 6*3 = 18", "value: it makes 100");
    grade("25 4 6 3 = 100", "Try 6*3 = 18. No. 25*4 = 100", "correct");
    grade("25 4 6 3 = 118", "25*4 = 100. 6*3 = 18. 100+18 = 118", "correct");
}

Test(reading, a_claim_is_graded_alike_each_time)
{
    set_option(TF24_OPTION_OPS, 15 + TF24_POWER);
    set_option(TF24_OPTION_CLOSEST, true);
    set_option(TF24_OPTION_STRICT, true);
    grade("1 2 = 4", "no solution", "no-answer");
    grade("1 2 = 4", "no solution", "no-answer");
}

Test(reading, words_for_operators_and_functions)
{
    grade("1 3 3 5", "5 take away 1 is 4, 3 plus 3 makes 6, 4 Times 6 equals 24", "correct");
    grade("48 2", "48 divided by 2 is 25", "value");
    grade("4 6", "I tried 3 times. 4*6 is my answer", "correct");
    grade("4 6", "sin(4*6)", "syntax");
    grade("4 6", "4*6 != 24", "syntax");
    grade("4 6", "Answer: 4*6<turn|>\n4+6", "correct");
    grade("4 6", "<|START_THINKING|>\\boxed{4+6}<|END_THINKING|>4*6", "correct");
    grade("4 6", "<|open|>think<|sep|>Answer: 4+6<|close|>think<|sep|>4*6", "correct");
    grade("4 6", "<think>4*6", "no-answer: the thinking never ends");
}

/* One of the lengths ends on the last token that has room, where a sanitizer sees any overrun. */
Test(reading, a_doubt_may_end_the_reply)
{
    set_option(TF24_OPTION_EXTRACT, false);
    grade("4 6", "((((((((4*6))))))))", "correct"); /* leaves room for exactly its own tokens */
    struct buffer reply = {0};
    for (int tokens = 1; tokens < 40; tokens++) {
        buffer_clear(&reply);
        for (int i = 0; i < tokens; i++)
            buffer_add_char(&reply, '(');
        buffer_printf(&reply, "%300s", "4*6!=");
        grade("4 6", buffer_text(&reply), "syntax");
    }
    buffer_free(&reply);
}

Test(reading, a_prompt_may_open_the_thinking)
{
    cr_expect(tf24_opens_thinking("Go.<think>\n", 11) &&
              !tf24_opens_thinking("<think>\n</think>", 16) &&
              !tf24_opens_thinking("Use <think> tags", 16));
    set_option(TF24_OPTION_IN_THINKING, true);
    grade("4 6", "4*6", "no-answer: the thinking never ends");
    grade("4 6", "Answer: 4+6[/THINK]4*6", "correct");
}

Test(reading, what_is_a_claim)
{
    static const char *const claims[] = {"it cant be done",           "I cannot make 24",
                                         "Unable to solve this.",     "NO_ANSWER",
                                         "We can't reach the target", "算不出"};
    static const char *const others[] = {"I am unable to format this.", "I have no answer",
                                         "I cannot get any simpler", "I can't make sense of it"};
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        grade("1 1", claims[i], "correct");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        grade("1 1", others[i], "no-answer");
    tf24_reason reason = TF24_CORRECT;
    set_option(TF24_OPTION_OPS, 15 + TF24_FACTORIAL);
    set_hand("24 23");
    cr_expect_eq(tf24_check(solver, "no solution", &reason), TF24_ERROR_TOO_LARGE);
    grade("24 23", "no (with no step above 10^18)", "correct");
    set_option(TF24_OPTION_MAX, 1000);
    grade("24 23", "no solution", "correct");
}

Test(reading, a_reason_is_true_of_what_was_written)
{
    grade("1 4 6 7", "4x6", "numbers: 1, 7 are not used");
    grade("1 1 4 6", "1-1=0, 4x6=24", "numbers: the result 0 is not used");
    grade("1 2 4 5", "4x5=24", "value: it makes 20, not 24");
    set_option(TF24_OPTION_JOIN, true);
    grade("2 0 2 7", "27-77", "numbers: 7 is used too often");
}

Test(reading, a_card_of_the_most_digits_may_take_a_point)
{
    struct buffer text[2] = {{0}};
    buffer_printf(&text[0], "%0*d 0 = 0", TF24_MAX_DIGITS, 0);
    memset(text[0].bytes, '9', TF24_MAX_DIGITS);
    buffer_printf(&text[1], ".%.*s*0", TF24_MAX_DIGITS, text[0].bytes);
    set_option(TF24_OPTION_POINTS, true);
    grade(text[0].bytes, text[1].bytes, "correct");
    buffer_free(&text[0]);
    buffer_free(&text[1]);
}
