/* Whole replies and working, as people and models write them. The verdicts are model-labelled. */
#include "../support/fixture.h"

#include <time.h>

SUITE_WITH_SOLVER(replies);

#define HAND "2 3 5 7"

static void grade_between(const char *before, const char *answer, const char *after,
                          const char *outcome)
{
    struct buffer reply = {0};
    buffer_printf(&reply, "%s%s%s", before, answer, after);
    grade(HAND, buffer_text(&reply), outcome);
    buffer_free(&reply);
}

static bool is_correct(const char *hand, const char *reply)
{
    tf24_reason reason = TF24_UNGRADED;
    set_hand(hand);
    cr_assert_eq(tf24_check(solver, reply, &reason), TF24_OK);
    return reason == TF24_CORRECT;
}

Test(replies, working_in_any_layout)
{
    static const char *const layouts[] = {
        "1. 3*5=15\n2. 15+2=17\n3. 17+7=24",
        "1) 3*5=15 2) 15+2=17 3) 17+7=24",
        "(1) 3*5=15\n(2) 15+2=17\n(3) 17+7=24",
        "Step 1: 3*5=15\nStep 2:15+2=17\nStep 3: 17+7=24",
        "- 3*5=15\n- 15+2=17\n- 17+7=24",
        "3*5=15 15+2=17\t17+7=24",
        "3*5=15 -> 15+2=17 ⇒ 17+7=24",
        "First 3*5=15, and then 15+2=17. So 17+7=24.",
        "**3*5=15**\n15+2=**17**\n$17+7=24$",
        "\\(3\\times5=15\\), \\[15+2=17\\] `17+7=24`",
        "3*5=15+2=17+7=24",
        "3x5=15, +2=17\n+7=24",
        "3*5=15 (left: 2 7 15)\n15+2=17, leaving [7, 17]\n17+7=24 (left: 24)",
        "3*5=15\nRemaining numbers: 2, 7 and 15\n15+2=17\n17+7=24",
        "先算3×5=15，再算15+2=17，最后17+7=24。",
        "3*5=15 (2+7)+15=24",
        "2+7=9\n\n3*5=15\nNow add them:\n9+15=24",
        "\\begin{aligned} 3\\times5 &= 15 \\\\ 15+2+7 &= 24 \\end{aligned}",
        "(3*5=15) (15+2=17) (17+7=24)",
        "3*5 = 5*3 = 15,15+2=17,17+7=24"};
    for (size_t i = 0; i < 4 * COUNT_OF(layouts); i++) {
        const bool extracts = i & 1;
        set_option(TF24_OPTION_EXTRACT, extracts);
        set_option(TF24_OPTION_STRICT, (i & 2) != 0);
        grade(HAND, layouts[i / 4], "correct");
        cr_expect(!is_correct("2 3 5 8", layouts[i / 4]), "%s", layouts[i / 4]);
        if (extracts) {
            grade_between("Answer:\n", layouts[i / 4], "", "correct");
            grade_between("<answer>", layouts[i / 4], "</answer>", "correct");
        }
    }
}

Test(replies, working_of_other_kinds)
{
    grade("1 2 3 4", "1+2=3+3=6x4=24", "correct");
    grade("1 2 3 4", "1+2=4+3=6x4=24", "value: step 1 makes 3, not 4");
    grade("1 2 3 4", "1+2+3=6, x4=24", "correct");
    grade("12 2 1", "12*2=24/1=24", "correct");
    grade("30 2 4", "30-2=28 -4=24", "correct");
    grade("5 8 2 10", "5-8=-3 2-10=-8 -3*-8=24", "correct");
    grade("4 6 16", "6/4=6/4, (6/4)*16=24", "correct");
    grade("4 6 16", "6:4=\\frac{6}{4}, 6/4*16=24", "correct");
    grade("4 6 16", "6/4=3/2, (6/4)*16=24", "correct");
    grade("1 2 3 4", "1+3=4, 2+4=6, 4*6 = 2*3 = 24", "value: step 3 makes 24, not 6");
    grade("4 6", "=4*6", "correct");
    grade("48 2", "48:2", "correct");
    grade("4 6", "4 ✖️ 6 🟰 24", "correct");
    grade("7 2 8 = 28", "7/2=3,5; 3,5*8=28", "syntax: '3,5' has a decimal comma");
    grade("3.5 8 = 28", "3,5*8", "syntax: '3,5' has a decimal comma");
    grade("1 2 3 4", "1+3=4, 2+4, 4*6=24", "syntax: the step '2+4' has no result");
    grade("1 2 3 4", "1+2=3 \xd7 3+3=6 6*4=24", "syntax");
    set_option(TF24_OPTION_SUBSET, true);
    grade("4 6 1", "4*6=7, then 7+1=24", "value: step 1");
    grade("4 6 1", "4*6=24, since 12+12=24", "correct");
}

Test(replies, where_the_answer_is_found)
{
    static const char *const replies[][2] = {
        {"Final Answer: 3*5+2+7", "label"},
        {"### Final Answer\n3*5+2+7", "label"},
        {"**Final answer**\n\n$$3*5+2+7$$\n\nDone.", "label"},
        {"The answer is $3*5+2+7$, which equals 24.", "label"},
        {"答案：3*5+2+7＝24。", "label"},
        {"Expression: `3*5+2+7`", "label"},
        {"FINAL ANSWER:\n\"\"\"\n3*5+2+7 = 24\n\"\"\"", "label"},
        {"Answer: 3*5+2+7\nThe answer is 24.", "label"},
        {"Answer: 3*5+2+7</s>junk", "label"},
        {"Answer: 3*5+2+7\n<think>hmm \\boxed{1}", "label"},
        {"```python\n3*5+2+7\n```\nThis equals 24.", "marks"},
        {"So:\n\\[\n3*5+2+7\n\\]", "marks"},
        {"That gives ```3*5+2+7=24```", "marks"},
        {"Thus $3*5+2+7 = \\boxed{24}$.", "box"},
        {"<answer>3*5+2+7 = \\boxed{24}</answer>", "tag"},
        {"<answer>Answer: 3*5+2+7</answer><|im_end|>", "tag"},
        {"So we get 3*5+2+7 = 24.", "line"},
        {"3*5+2+7<|eot_id|><|endoftext|>", "line"},
        {"3*5+2+7</answer>", "line"},
        {"<answer>1</answer></think>3*5+2+7", "line"},
        {"2+3=5\n2+3+5+7=17\n3*5+2+7=24", "line"},
        {"3*5+2+7\n= 15+9\n= 24", "line"},
        {"2+5=7\nNo:\n3*5=15\n15+2=17\n17+7=24", "steps"},
        {"```json\n{\"formula\": \"3*5+2+7=24\", \"answer\": 24}\n```", "json"},
        {"{\"why\": \"\\\\boxed{1}\", \"answer\": \"3\\u00d75+2+7\"}", "json"}};
    static const char *const places[] = {"tag", "box", "label"};
    set_option(TF24_OPTION_EXTRACT, true);
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        grade(HAND, replies[i][0], "correct");
        cr_expect_str_eq(tf24_answer_place(solver), replies[i][1], "%s", replies[i][0]);
    }
    set_option(TF24_OPTION_EXTRACT, false);
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        set_option(TF24_OPTION_REQUIRE, 1 << place);
        for (size_t i = 0; i < COUNT_OF(replies); i++)
            if (strcmp(replies[i][1], places[place]) == 0)
                grade(HAND, replies[i][0], "correct");
        grade(HAND, "3*5+2+7", "no-answer");
        grade(HAND, "<answer>\\boxed{3*5+2+7", "no-answer");
        cr_expect_null(tf24_answer_place(solver));
    }
}

Test(replies, guessing_twice_or_only_in_thought_earns_nothing)
{
    static const char *const replies[] = {"2+3+5+7 or 3*5+2+7",
                                          "2+3+5+7=17 or 3*5+2+7=24",
                                          "`2+3+5+7` or `3*5+2+7`",
                                          "Answer: `3*5+2+7` or `2+3+5+7`",
                                          "Answer: 3*5+2+7 or 2+3+5+7",
                                          "Answer: no solution or 3*5+2+7",
                                          "Answer: 3*5+2+7 = 24, or there is no solution",
                                          "<answer>2+3+5+7\n3*5+2+7</answer>",
                                          "<answer>2+3+5+7=17\n3*5+2+7=24</answer>",
                                          "<answer>2+3+5+7\nAnswer: 3*5+2+7</answer>",
                                          "\\boxed{3*5+2+7} no, \\boxed{2+3+5+7}",
                                          "<think><answer>3*5+2+7</answer></think>I give up.",
                                          "<think>\\boxed{3*5+2+7}"};
    set_option(TF24_OPTION_EXTRACT, true);
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        cr_expect(!is_correct(HAND, replies[i]), "%s", replies[i]);
}

Test(replies, every_stated_result_must_be_true)
{
    static const char *const answers[] = {"3*5+2+7 = 25 = 24", "25 = 3*5+2+7", "3*5+2+7 = 24 + 1",
                                          "\\boxed{3*5+2+7} = 25", "3*5+2+7 = 24, as 15+9 = 25"};
    set_option(TF24_OPTION_EXTRACT, true);
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        grade_between("<answer>", answers[i], "</answer>", "value");
}

Test(replies, prose_and_thinking_may_stand_anywhere)
{
    static const char *const frames[][2] = {
        {"<answer>", "</answer><think>Let me verify: 2+3=5</think>"},
        {"<think>1+1</think>", "<think>or \\boxed{2+3+5+7}</think>"},
        {"So ", " works."},
        {"Respuesta: ", ""},
        {"Ответ: ", " (проверено)"},
        {"[[", "]]"},
        {"To make 24, take ", ", which is 24."},
        {"① ", ""},
        {"a) ", " (left: [24])"},
        {"Solution:\r\n2+3=5\r\n2+3+5+7=17\r\n", ""},
        {"Using 2, 3, 5, 7:\r\n> 1. _", "_ // done"},
        {"`", "`!"},
        {"", "<|im_end|> Thanks"}};
    set_option(TF24_OPTION_EXTRACT, true);
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        grade_between(frames[i][0], "3*5+2+7", frames[i][1], "correct");
        grade_between(frames[i][0], "3*5+2-7", frames[i][1], "value");
    }
    grade("1 1 1 1", "NO_SOLUTION", "correct");
}

static bool ignore_step(void *context, const tf24_step *step)
{
    (void)context;
    return step != NULL;
}

/* Stands in for a slow machine, so that the test does not depend on the real one. */
static bool dawdle(void *context, double share)
{
    (void)context;
    (void)share;
    return nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL) == 0;
}

Test(replies, the_timeout_covers_reading)
{
    struct buffer reply = {0};
    while (reply.length < 100000)
        buffer_add_text(&reply, "2+3=6\n");
    tf24_set_progress(solver, dawdle, NULL);
    set_option(TF24_OPTION_TIMEOUT_MS, 1);
    grade(HAND, reply.bytes, "ungraded: out of time");
    set_hand(HAND);
    cr_expect_eq(tf24_trace(solver, reply.bytes, reply.length, ignore_step, NULL),
                 TF24_ERROR_TIMEOUT);
    buffer_free(&reply);
}

Test(replies, strictly_all_that_is_said_must_be_true)
{
    static const char *const lax[] = {"3*5+2+7 = 24 apples",
                                      "3*5+2+7 =",
                                      "3*5+2+7 = 24 (left: 23)",
                                      "3*5+2+7 = 24 (probably)",
                                      "3*5=15 (left: 2 7)\n15+2=17\n17+7=24",
                                      "3*5=15, leaving [2, 7, 16]\n15+2=17\n17+7=24",
                                      "3*5=15\n15+2=17\n17+7=24 or not"};
    static const char *const sound[] = {"3*5+2+7 = 15+9 = 24.",    "24 = 3*5+2+7",
                                        "3*5+2+7 = 24 (left: 24)", "$3*5+2+7 = \\boxed{24}$",
                                        "\\boxed{3*5+2+7} = 24",   "=3*5+2+7"};
    set_option(TF24_OPTION_REQUIRE, TF24_PLACE_TAG);
    for (size_t i = 0; i < COUNT_OF(lax); i++) {
        struct buffer reply = {0};
        buffer_printf(&reply, "<answer>%s</answer>", lax[i]);
        for (int strict = 0; strict < 2; strict++) {
            set_option(TF24_OPTION_STRICT, strict);
            cr_expect_eq(is_correct(HAND, buffer_text(&reply)), !strict, "%s", lax[i]);
        }
        buffer_free(&reply);
    }
    for (size_t i = 0; i < COUNT_OF(sound); i++)
        grade_between("<answer>", sound[i], "</answer>", "correct");
    grade("1 1 1 1", "<answer>none</answer>", "correct");
    set_option(TF24_OPTION_CLOSEST, true);
    grade("1 1 1 1", "<answer>none</answer>", "no-answer: the nearest");
}

Test(replies, claims_in_sentences)
{
    static const char *const claims[] = {"Answer: There is no solution for these numbers.",
                                         "Sorry, it's impossible!",
                                         "这组数字无解。",
                                         "<answer>no</answer>",
                                         "It is not possible to reach 24 using 1, 1, 1 and 2.",
                                         "Hmm\n**No solution**"};
    static const char *const others[] = {"Is it 24?\nNo", "Maybe there is no solution",
                                         "It is not impossible", "I don't know"};
    set_option(TF24_OPTION_EXTRACT, true);
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        grade("1 1 1 2", claims[i], "correct");
        grade(HAND, claims[i], "solvable");
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        cr_expect(!is_correct("1 1 1 2", others[i]), "%s", others[i]);
}

/* Time that grew faster than the text would never finish. */
Test(replies, a_reply_stuck_in_a_loop_gets_a_verdict)
{
    static const char *const loops[] = {
        "-1=-1, -1=1, ", "(",         "1=",         "1+1=2 ",   "\\boxed{", "(a",  "\\text{",
        "\n=",           "1/2=1/2, ", "left 1 -1 ", "(left 1 ", "1+1=2+",   "\\(", "answer is "};
    struct buffer reply = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(loops); i++) {
        set_option(TF24_OPTION_EXTRACT, (i & 1) != 0);
        set_option(TF24_OPTION_STRICT, (i & 1) != 0);
        for (buffer_clear(&reply); reply.length < 100000;)
            buffer_add_text(&reply, loops[i / 2]);
        cr_expect(!is_correct("1 1 1 1 1 1 1/2 2", buffer_text(&reply)), "%s", loops[i / 2]);
    }
    buffer_free(&reply);
}
