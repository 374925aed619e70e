/* Three properties of the grader, on seeded replies. */
#include "../support/tuning.h"

#include <stdio.h>

SUITE_WITH_SOLVER(reply_properties);

enum { CARDS = 4, LOWEST_TARGET = -30, HIGHEST_TARGET = 60 };

#define PICK(array) (array)[random_below(COUNT_OF(array))]

/* True working on a hand, with ~ for each place beside an operator where a space may stand. */
struct sample {
    char hand[32];
    long value;
    struct buffer working;
};

static const char *const prose[] = {"*Solution*",
                                    "Here it is \u2014",
                                    "Let me see (this is hard",
                                    "So far so good :)",
                                    "We need to get 24 +",
                                    "**Plan**",
                                    "I'll try the pupils' way:",
                                    "### Step by step",
                                    "We must have x =",
                                    "1. Think",
                                    "Use \\frac",
                                    "It is 100%",
                                    "$$",
                                    "[see below",
                                    "Try it:"};

static long apply(char sign, long left, long right)
{
    return sign == '+' ? left + right : sign == '-' ? left - right : left * right;
}

static void make_sample(struct sample *sample)
{
    static const char *const separators[] = {", ", "\n", "; ", ". Then ", "\n\n"};
    enum form { EXPRESSION, EQUATION, STEPS, RUN_ON, FORMS };
    const enum form form = (enum form)random_below(FORMS);
    long cards[CARDS];
    for (size_t i = 0; i < CARDS; i++)
        cards[i] = 1 + (long)random_below(9);
    snprintf(sample->hand, sizeof sample->hand, "%ld %ld %ld %ld", cards[0], cards[1], cards[2],
             cards[3]);
    const char *separator = PICK(separators);
    const bool states_last = form != EXPRESSION && (form == EQUATION || random_below(3) > 0);
    struct buffer *text = &sample->working;
    buffer_clear(text);
    buffer_printf(text, "%s%ld", form < STEPS ? "((" : "", sample->value = cards[0]);
    for (size_t i = 1; i < CARDS; i++) {
        const char sign = "+-*"[random_below(sample->value > cards[i] ? 3 : 1)];
        const bool is_last = i + 1 == CARDS;
        sample->value = apply(sign, sample->value, cards[i]);
        buffer_printf(text, "~%c~%ld%s", sign, cards[i], form < STEPS && !is_last ? ")" : "");
        if (is_last ? states_last : form >= STEPS)
            buffer_printf(text, "~=~%ld", sample->value);
        if (form == STEPS && !is_last)
            buffer_printf(text, "%s%ld", separator, sample->value);
    }
}

static void add_with_spaces(struct buffer *reply, const char *working)
{
    for (; *working; working++)
        if (*working != '~' || random_below(2))
            buffer_add(reply, *working == '~' ? " " : working, 1);
}

/* Working, with pieces of other replies round it and inside it. */
static void make_messy_reply(struct buffer *reply, const struct sample *sample)
{
    static const char *const pieces[] = {"\n",
                                         "\n",
                                         "\n",
                                         "\n\n",
                                         " ",
                                         "                    ",
                                         "- ",
                                         "- ",
                                         "* ",
                                         "1) ",
                                         "(2) ",
                                         "1.",
                                         "2 ",
                                         "Answer: ",
                                         "Answer:\n",
                                         "#### ",
                                         "<answer>",
                                         "</answer>",
                                         "\\boxed{",
                                         "\\boxed{24}",
                                         "}",
                                         "(",
                                         ")",
                                         "'",
                                         " = ",
                                         " +",
                                         "$$",
                                         "\\\\",
                                         "5+",
                                         "3*4=12",
                                         ". Also 2*3 = 6",
                                         "7-2=5\n",
                                         "3*4=12\n12*2*1*1=24\n",
                                         "! ",
                                         "!=",
                                         " -3",
                                         ",000",
                                         " no solution",
                                         ". No. ",
                                         ". It is the case that ",
                                         ". Left over we have 30 -6"};
    buffer_clear(reply);
    for (size_t copies = 1 + random_below(2); copies > 0; copies--) {
        const bool is_boxed = random_below(4) == 0;
        for (size_t count = random_below(5); count > 0; count--)
            buffer_add_text(reply, random_below(4) ? PICK(pieces) : PICK(prose));
        buffer_add_text(reply, is_boxed ? "\\boxed{" : "");
        add_with_spaces(reply, buffer_text(&sample->working));
        buffer_add_text(reply, is_boxed ? "}" : "");
        for (size_t count = random_below(3); count > 0; count--)
            buffer_add_text(reply, PICK(pieces));
    }
}

static tf24_reason reason_for(const char *hand, long target, const char *reply)
{
    char puzzle[64];
    tf24_reason reason = TF24_UNGRADED;
    snprintf(puzzle, sizeof puzzle, "%s = %ld", hand, target);
    set_hand(puzzle);
    tf24_check(solver, reply, &reason);
    return reason;
}

/* A claim that there is no solution is right for many targets, and has no value. */
Test(reply_properties, no_reply_is_correct_for_two_targets)
{
    struct sample sample = {0};
    struct buffer reply = {0};
    size_t correct = 0;
    for (size_t i = 0; i < 3000; i++) {
        size_t targets = 0;
        set_option(TF24_OPTION_SUBSET, i % 3 == 0);
        set_option(TF24_OPTION_OPS, i % 5 == 0 ? 15 + TF24_FACTORIAL + TF24_NEGATE : 15);
        set_option(TF24_OPTION_MAX, i % 5 == 0 ? 1000 : 0);
        make_sample(&sample);
        make_messy_reply(&reply, &sample);
        if (strstr(buffer_text(&reply), "no solution"))
            continue;
        for (long target = LOWEST_TARGET; target <= HIGHEST_TARGET; target++)
            targets +=
                !reason_for(sample.hand, target, buffer_text(&reply)) && tf24_answer_value(solver);
        cr_assert_leq(targets, 1, "%zu, %s: %s", i, sample.hand, buffer_text(&reply));
        correct += targets;
    }
    cr_assert_gt(correct, 500);
    buffer_free(&sample.working);
    buffer_free(&reply);
}

static void expect_same_when_read_whole(const char *hand, long target, const char *reply)
{
    char outcomes[2][512];
    for (size_t whole = 0; whole < 2; whole++) {
        solver->grading.reads_whole = whole;
        const tf24_reason reason = reason_for(hand, target, reply);
        snprintf(outcomes[whole], sizeof *outcomes, "%d %s in %s", reason, tf24_message(solver),
                 tf24_answer_place(solver) ? tf24_answer_place(solver) : "none");
    }
    cr_assert_str_eq(outcomes[0], outcomes[1], "%s: %s\n%s\n%s", hand, reply, outcomes[0],
                     outcomes[1]);
}

Test(reply_properties, plain_text_is_read_as_any_other)
{
    static const char *const pieces[] = {"1", "2", "3", "04", "1+", "2*", "3 -", "4/",
                                         "(", ")", ")", " ",  "+",  "-",  "*",   "/"};
    struct buffer reply = {0};
    for (size_t i = 0; i < 200000; i++) {
        buffer_clear(&reply);
        buffer_add_text(&reply, i % 2 ? "<answer>" : "");
        for (size_t count = 1 + random_below(7); count > 0; count--)
            buffer_add_text(&reply, PICK(pieces));
        expect_same_when_read_whole(i % 3 ? "1 2 3" : "1 2", 3, buffer_text(&reply));
    }
    buffer_free(&reply);
}

Test(reply_properties, the_scan_is_only_a_shortcut)
{
    static const int places[] = {0, 0, TF24_PLACE_BOX, TF24_PLACE_LABEL};
    struct sample sample = {0};
    struct buffer reply = {0};
    for (size_t i = 0; i < 60000; i++) {
        make_sample(&sample);
        make_messy_reply(&reply, &sample);
        set_option(TF24_OPTION_REQUIRE, PICK(places));
        expect_same_when_read_whole(sample.hand, sample.value, buffer_text(&reply));
    }
    buffer_free(&sample.working);
    buffer_free(&reply);
}

Test(reply_properties, layout_is_not_meaning)
{
    static const char *const frames[][2] = {
        {"", ""}, {"So ", "."}, {"Answer: ", ""}, {"Answer:\n", "\n"}, {"<answer>", "</answer>"}};
    struct sample sample = {0};
    struct buffer reply = {0};
    for (size_t i = 0; i < 30000; i++) {
        const char *const *frame = PICK(frames);
        make_sample(&sample);
        buffer_clear(&reply);
        for (size_t count = random_below(3); count > 0; count--)
            buffer_printf(&reply, "%s\n\n", PICK(prose));
        buffer_add_text(&reply, frame[0]);
        add_with_spaces(&reply, buffer_text(&sample.working));
        buffer_add_text(&reply, frame[1]);
        cr_assert_eq(reason_for(sample.hand, sample.value, buffer_text(&reply)), TF24_CORRECT,
                     "%s: %s\n%s", sample.hand, buffer_text(&reply), tf24_message(solver));
    }
    buffer_free(&sample.working);
    buffer_free(&reply);
}
