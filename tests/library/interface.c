/* Handles, misuse, and searches that are stopped short. */
#include "../support/endless.h"
#include "../support/fixture.h"

#include <pthread.h>
#include <stdio.h>

SUITE_WITH_SOLVER(interface);

#define EIGHT_IMPOSSIBLE "100003 200003 300007 400009 500009 600011 700001 800011 = 123457"

static bool count_solution(void *count, const tf24_solution *solution)
{
    (void)solution;
    return ++*(int *)count < 2;
}

static void expect_stop(tf24_error expected)
{
    tf24_verdict verdict = TF24_NO;
    cr_assert_eq(tf24_solve(solver, &verdict), expected);
    cr_assert_eq(verdict, TF24_UNKNOWN);
    cr_assert_str_eq(tf24_message(solver), tf24_error_text(expected));
}

Test(interface, rationals_go_in_and_steps_come_out)
{
    mpq_t numbers[2];
    mpq_inits(numbers[0], numbers[1], NULL);
    mpq_set_si(numbers[0], 4, 8);
    mpq_set_si(numbers[1], 12, 1);
    cr_assert_eq(tf24_set_hand(solver, (const mpq_srcptr[]){numbers[0], numbers[1]}, 2), TF24_OK);
    const mpq_srcptr swapped[] = {tf24_hand_number(solver, 1), tf24_hand_number(solver, 0)};
    cr_assert_eq(tf24_set_hand(solver, swapped, 2), TF24_OK);
    cr_assert_str_eq(text_of(tf24_hand_number(solver, 1)), "1/2");
    cr_assert_null(tf24_hand_number(solver, 2));

    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    cr_assert(!tf24_find(solver, &verdict, &solution) && tf24_solution_steps(solution) == 1);
    mpq_srcptr step[3];
    cr_assert_eq(tf24_solution_step(solution, 0, &step[0], &step[1], &step[2]), TF24_DIVIDE);
    cr_assert_str_eq(text_of(step[0]), "12");
    cr_assert_str_eq(text_of(step[1]), "1/2");
    cr_assert_str_eq(text_of(step[2]), "24");

    mpz_set_ui(mpq_denref(numbers[0]), 0);
    cr_assert_eq(tf24_set_target(solver, numbers[0]), TF24_ERROR_ARGUMENT);
    mpq_clears(numbers[0], numbers[1], NULL);
}

Test(interface, misuse_is_an_error)
{
    tf24_verdict verdict = TF24_YES;
    const char *text = "";
    tf24_deck *deck = tf24_deck_new(TF24_DECK_CARDS);
    cr_assert(tf24_solve(solver, &verdict) == TF24_ERROR_NO_HAND && verdict == TF24_UNKNOWN);
    cr_assert_eq(tf24_deck_exclude(deck, solver), TF24_ERROR_NO_HAND);
    cr_assert_eq(tf24_deal(solver, deck, (tf24_wanted)99, 0, 1, NULL, NULL), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_deck_set_size(deck, 13), TF24_ERROR_HAND_SIZE);
    cr_assert_eq(tf24_deck_set_numbers(deck, 2, 1), TF24_ERROR_ARGUMENT);
    cr_assert_null(tf24_deck_new((tf24_deck_kind)99));
    cr_assert_eq(tf24_set_hand(solver, NULL, 2), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_set_hand(solver, NULL, 13), TF24_ERROR_HAND_SIZE);
    cr_assert(tf24_format(solver, NULL, TF24_STYLE_FULL, &text) == TF24_ERROR_ARGUMENT && !text);
    for (tf24_option option = 0; option <= 99; option++)
        cr_assert_eq(tf24_set_option(solver, option, -1), TF24_ERROR_ARGUMENT);
    cr_assert_str_eq(tf24_error_text((tf24_error)99), "unknown error");
    cr_assert(!tf24_answer_expression(solver) && !tf24_answer_value(solver));
    tf24_deck_free(deck);
    tf24_deck_free(NULL);
    tf24_solver_free(NULL);
}

Test(interface, a_binding_needs_only_text)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    const char *text = NULL;
    set_hand("3 -8 3 -16/2 = -24");
    cr_assert(!tf24_find(solver, &verdict, &solution));
    cr_assert(!tf24_hint(solver, solution, 1, &text));
    cr_assert_str_eq(tf24_number_text(solver, tf24_hand_number(solver, 3)), "-8");
    cr_assert_str_eq(text, "(-8)/(1/3)=-24");
    cr_assert(!tf24_hint(solver, solution, 0, &text) && !*text);
    cr_assert(!tf24_hint(solver, solution, 9, &text));
    cr_assert_str_eq(text, "(-8)/3=-8/3, (-8/3)+3=1/3, (-8)/(1/3)=-24");
    cr_assert_eq(tf24_hint(solver, NULL, 1, &text), TF24_ERROR_ARGUMENT);

    tf24_reason reason = TF24_UNGRADED;
    set_hand("4 6");
    cr_assert(!tf24_check_bytes(solver, "4*6\0+1", 6, &reason) && reason == TF24_WRONG_SYNTAX);
    cr_assert(!tf24_check_bytes(solver, "4*61", 3, &reason) && reason == TF24_CORRECT);
    cr_assert(!tf24_check_bytes(solver, NULL, 0, &reason) && reason == TF24_WRONG_NO_ANSWER);
}

/* Whatever an answer may use for an operator, the rules may name it by. */
Test(interface, operators_have_the_same_spellings_everywhere)
{
    static const struct {
        const char *spelling;
        tf24_operator op;
    } spellings[] = {{"·", TF24_MULTIPLY},  {"X", TF24_MULTIPLY}, {"\\cdot", TF24_MULTIPLY},
                     {"＋", TF24_ADD},      {"−", TF24_SUBTRACT}, {"➗", TF24_DIVIDE},
                     {"\\div", TF24_DIVIDE}};
    set_hand("12 2");
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        char answer[32];
        tf24_reason reason = TF24_UNGRADED;
        snprintf(answer, sizeof answer, "12%s2", spellings[i].spelling);
        cr_assert_eq(tf24_set_operators_text(solver, spellings[i].spelling), TF24_OK);
        cr_assert_eq(tf24_get_option(solver, TF24_OPTION_OPS), spellings[i].op);
        cr_assert(!tf24_check(solver, answer, &reason) && tf24_answer_value(solver), "%s", answer);
    }
    cr_assert_eq(tf24_set_operators_text(solver, "+%"), TF24_ERROR_SYNTAX);
    cr_assert_eq(tf24_set_operators_text(solver, " ,"), TF24_ERROR_SYNTAX);
    cr_assert_str_eq(tf24_operator_symbol(TF24_DIVIDE), "/");
    cr_assert_null(tf24_operator_symbol(TF24_ADD | TF24_DIVIDE));
}

Test(interface, options_read_back_and_presets_replace_the_rules)
{
    set_option(TF24_OPTION_FACES, 10);
    set_option(TF24_OPTION_MEMORY, INT64_MAX);
    cr_assert_eq(tf24_set_option(solver, TF24_OPTION_FACES, 1), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_get_option(solver, TF24_OPTION_FACES), 10);
    cr_assert_eq(tf24_set_preset(solver, TF24_PRESET_COUNTDOWN), TF24_OK);
    cr_assert(verdict_of("4 6 97") == TF24_YES && verdict_of("3 3 8 8 = 8/1") == TF24_YES);
    cr_assert_eq(tf24_set_preset(solver, TF24_PRESET_CLASSIC), TF24_OK);
    cr_assert(verdict_of("4 6 97") == TF24_NO && tf24_get_option(solver, TF24_OPTION_FACES) == 0);
    cr_assert_eq(tf24_get_option(solver, TF24_OPTION_MEMORY), INT64_MAX);
    cr_assert_eq(tf24_get_option(solver, (tf24_option)99), -1);
    cr_assert_eq(tf24_set_preset(solver, (tf24_preset)99), TF24_ERROR_ARGUMENT);
}

Test(interface, a_callback_ends_the_list)
{
    int count = 0;
    set_hand("2 4 8 10");
    cr_assert(!tf24_list(solver, count_solution, &count) && count == 2);
}

Test(interface, out_of_time_is_never_no)
{
    set_option(TF24_OPTION_TIMEOUT_MS, 20);
    set_option(TF24_OPTION_JOBS, 2);
    set_hand(ENDLESS);
    expect_stop(TF24_ERROR_TIMEOUT);
    int count = 0;
    set_hand("1 2 3 4 5 6 7 8 9 10");
    cr_assert(tf24_list(solver, count_solution, &count) == TF24_ERROR_TIMEOUT && count == 0);
    cr_assert_eq(verdict_of("1 1 1 1"), TF24_NO);
}

/* Lets the time run out during the second report of each call. */
static bool dawdle(void *reports, double share)
{
    (void)share;
    if (++*(int *)reports == 2)
        nanosleep(&(struct timespec){.tv_nsec = 60000000}, NULL);
    return true;
}

Test(interface, calls_on_one_puzzle_share_a_timeout)
{
    int reports = 0;
    tf24_set_progress(solver, dawdle, &reports);
    set_option(TF24_OPTION_TIMEOUT_MS, 50);
    set_hand(ENDLESS);
    for (int call = 0; call < 2; call++) {
        reports = 0;
        expect_stop(TF24_ERROR_TIMEOUT);
    }
    cr_assert_eq(reports, 1);
    reports = 0;
    set_hand(ENDLESS);
    expect_stop(TF24_ERROR_TIMEOUT);
    cr_assert_eq(reports, 2);
}

Test(interface, threads_lose_no_answer_to_a_lack_of_memory)
{
    unsigned finished = 0;
    for (int64_t bytes = 400 << 10; bytes < 1200 << 10; bytes += 80 << 10) {
        uint64_t counts[2] = {0};
        set_option(TF24_OPTION_MEMORY, bytes);
        set_hand("2 3 5 7 11 13 17 = 1000");
        for (int64_t i = 0; i < 2; i++) {
            set_option(TF24_OPTION_JOBS, 1 + 7 * i);
            tf24_count(solver, &counts[i]);
        }
        cr_assert(counts[0] == 0 || counts[1] == 266, "%ld bytes", (long)bytes);
        finished += counts[0] == 266;
    }
    cr_assert(finished > 3 && finished < 10);
}

Test(interface, little_memory_is_slower_and_too_little_is_unknown)
{
    set_option(TF24_OPTION_MEMORY, 4 << 20);
    cr_assert_eq(verdict_of(EIGHT_IMPOSSIBLE), TF24_NO);
    set_option(TF24_OPTION_MEMORY, 20 << 10);
    expect_stop(TF24_ERROR_MEMORY);
}

Test(interface, any_budget_gives_the_right_count_or_none)
{
    unsigned finished = 0;
    for (int64_t bytes = 1; bytes < 4 << 20; bytes += bytes / 3 + 1) {
        uint64_t count = 0;
        set_option(TF24_OPTION_MEMORY, bytes);
        set_hand("2 3 5 7 11 13 = 1000");
        const tf24_error error = tf24_count(solver, &count);
        cr_assert(error ? error == TF24_ERROR_MEMORY && count == 0 : count == 14);
        finished += !error;
    }
    cr_assert(finished > 3 && finished < 30);
}

static void *cancel(void *target)
{
    tf24_cancel(target);
    return NULL;
}

static bool stop_on_third_report(void *reports, double share)
{
    cr_assert(share >= 0 && share <= 1);
    return ++*(int *)reports < 3;
}

Test(interface, cancelling)
{
    pthread_t thread;
    set_hand(ENDLESS);
    cr_assert_eq(pthread_create(&thread, NULL, cancel, solver), 0);
    expect_stop(TF24_ERROR_CANCELLED);
    pthread_join(thread, NULL);

    set_hand("4 6");
    tf24_cancel(solver);
    expect_stop(TF24_ERROR_CANCELLED);

    int reports = 0;
    set_hand(ENDLESS);
    tf24_set_progress(solver, stop_on_third_report, &reports);
    expect_stop(TF24_ERROR_CANCELLED);
    cr_assert_eq(reports, 3);

    tf24_deck *deck = tf24_deck_new(TF24_DECK_CARDS);
    set_option(TF24_OPTION_JOBS, 2);
    cr_assert_eq(tf24_census(solver, deck, false, NULL, NULL), TF24_ERROR_CANCELLED);
    tf24_deck_free(deck);
    cr_assert_eq(verdict_of("4 6"), TF24_YES);
}

static void *count_alone(void *count)
{
    tf24_solver *own = tf24_solver_new();
    tf24_set_hand_text(own, "1 2 3 4 5 6");
    tf24_count(own, count);
    tf24_solver_free(own);
    return NULL;
}

Test(interface, separate_solvers_on_separate_threads)
{
    pthread_t threads[4];
    uint64_t counts[4] = {0};
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, count_alone, &counts[i]), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        cr_assert(pthread_join(threads[i], NULL) == 0 && counts[i] == 690);
}

Test(interface, a_message_is_a_template_and_its_arguments)
{
    cr_assert_eq(tf24_set_hand_text(solver, "1 2 3 4 5 6 7 8 9 10 11 12 13"), TF24_ERROR_HAND_SIZE);
    cr_assert_str_eq(tf24_message_template(solver), "a hand has %s to %s numbers, not %s");
    cr_assert_str_eq(tf24_message_argument(solver, 1), "12");
    cr_assert_str_eq(tf24_message_argument(solver, 2), "13");
    cr_assert_null(tf24_message_argument(solver, 3));
    cr_assert_eq(tf24_set_hand_text(solver, "1 2 %s"), TF24_ERROR_SYNTAX);
    cr_assert_str_eq(tf24_message(solver), "'%s' is not a number or a card");
    cr_assert_str_eq(tf24_message_argument(solver, 0), "'%s'");
}

static void write_tree(struct buffer *text, const tf24_node *node)
{
    const tf24_node *operands[2];
    const tf24_operator op = tf24_node_step(node, &operands[0], &operands[1]);
    buffer_printf(text, " %s", tf24_node_text(solver, node));
    if (op)
        buffer_printf(text, "=%s", tf24_operator_symbol(op));
    for (size_t i = 0; i < COUNT_OF(operands) && operands[i]; i++)
        write_tree(text, operands[i]);
}

Test(interface, a_solution_is_a_tree_of_numbers_as_they_are_written)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    struct buffer text = {0};
    cr_assert_eq(tf24_set_operators_text(solver, "/!"), TF24_OK);
    set_option(TF24_OPTION_POINTS, true);
    set_hand("4 4 = 60");
    cr_assert_str_eq(tf24_hand_text(solver), "4 4");
    cr_assert_eq(tf24_find(solver, &verdict, &solution), TF24_OK);
    write_tree(&text, tf24_solution_tree(solution));
    cr_assert_str_eq(buffer_text(&text), " 60=/ 24=! 4 .4");
    cr_assert_str_eq(text_of(tf24_node_value(tf24_solution_tree(solution))), "60");
    buffer_free(&text);
}

Test(interface, an_own_target_lasts_for_one_hand)
{
    set_hand("4 6");
    cr_assert_eq(tf24_set_own_target_text(solver, "10"), TF24_OK);
    cr_assert(tf24_has_own_target(solver) && mpq_cmp_ui(tf24_target(solver), 10, 1) == 0);
    set_hand("4 6");
    cr_assert_str_eq(text_of(tf24_target(solver)), "24");
}
