/* Handles, misuse, and searches that are stopped short. */
#include "../support/endless.h"
#include "../support/fixture.h"

#include <pthread.h>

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
    cr_assert(tf24_solve(solver, &verdict) == TF24_ERROR_ARGUMENT && verdict == TF24_UNKNOWN);
    cr_assert_eq(tf24_deck_exclude(deck, solver), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_deal(solver, deck, (tf24_wanted)99, 0, 1, NULL, NULL), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_deck_set_size(deck, 13), TF24_ERROR_LIMIT);
    cr_assert_eq(tf24_deck_set_numbers(deck, 2, 1), TF24_ERROR_ARGUMENT);
    cr_assert_null(tf24_deck_new((tf24_deck_kind)99));
    cr_assert_eq(tf24_set_hand(solver, NULL, 2), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_set_hand(solver, NULL, 13), TF24_ERROR_LIMIT);
    cr_assert(tf24_format(solver, NULL, TF24_STYLE_FULL, &text) == TF24_ERROR_ARGUMENT && !text);
    for (tf24_option option = 0; option <= TF24_OPTION_MEMORY + 1; option++)
        cr_assert_eq(tf24_set_option(solver, option, -1), TF24_ERROR_ARGUMENT);
    cr_assert_str_eq(tf24_error_text((tf24_error)99), "unknown error");
    cr_assert(!tf24_answer_expression(solver) && !tf24_answer_value(solver));
    tf24_deck_free(deck);
    tf24_deck_free(NULL);
    tf24_solver_free(NULL);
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
