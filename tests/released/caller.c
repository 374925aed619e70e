/* A program written against release 1.0.0, whose header stands beside it. It calls every function
 * of that release. Neither file may change: later libraries must keep them working. */
#include <tf24.h>

#include <stdio.h>
#include <stdlib.h>

static tf24_solver *solver;

static void must(tf24_error error)
{
    if (error) {
        printf("%s: %s\n", tf24_error_text(error), tf24_message(solver));
        exit(1);
    }
}

static bool print_field(void *context, const char *field)
{
    return printf("%s%s", field, (const char *)context) > 0;
}

static bool print_solution(void *context, const tf24_solution *solution)
{
    const char *text = NULL;
    must(tf24_format(context, solution, TF24_STYLE_STEPS, &text));
    return puts(text) >= 0;
}

static bool print_puzzle(void *context, tf24_solver *holder)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    must(tf24_solve(holder, &verdict));
    for (size_t i = 0; i < tf24_hand_size(holder); i++)
        gmp_printf("%Qd ", tf24_hand_number(holder, i));
    gmp_printf("= %Qd: %d\n", tf24_target(holder), verdict);
    return --*(int *)context > 0;
}

static bool print_tally(void *context, mpq_srcptr target, const tf24_tally *tally)
{
    (void)context;
    const uint64_t counts[] = {tally->hands,          tally->solvable_hands, tally->deals,
                               tally->solvable_deals, tally->solutions,      tally->perfect_hands};
    gmp_printf(target ? "%Qd:" : "all:", target);
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        printf(" %lu", (unsigned long)counts[i]);
    return puts("") >= 0;
}

static bool give_up(void *context, double share)
{
    (void)context;
    return share < 0;
}

static void solve(void)
{
    mpq_t numbers[3];
    for (unsigned i = 0; i < 3; i++) {
        mpq_init(numbers[i]);
        mpq_set_ui(numbers[i], 2 + 3 * i * i, 4);
    }
    must(tf24_set_hand(solver, (const mpq_srcptr[]){numbers[1], numbers[2]}, 2));
    mpq_set_ui(numbers[0], 9, 4);
    must(tf24_set_target(solver, numbers[0]));
    mpq_clears(numbers[0], numbers[1], numbers[2], NULL);

    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    mpq_srcptr step[3];
    must(tf24_find(solver, &verdict, &solution));
    const tf24_operator op = tf24_solution_step(solution, 0, &step[0], &step[1], &step[2]);
    gmp_printf("%d %zu: %Qd %d %Qd %Qd %Qd\n", verdict, tf24_solution_steps(solution), step[0], op,
               step[1], step[2], tf24_solution_value(solution));

    uint64_t count = 0;
    must(tf24_set_target_text(solver, "24"));
    must(tf24_set_hand_text(solver, "3, 3, 8, 8"));
    must(tf24_list(solver, print_solution, solver));
    must(tf24_count(solver, &count));
    must(tf24_split(solver, "[1, K]", print_field, " "));
    printf("%d\n", (int)count);
}

static void check_and_rate(void)
{
    tf24_reason reason = TF24_UNGRADED;
    must(tf24_set_option(solver, TF24_OPTION_EXTRACT, 1));
    must(tf24_check(solver, "Answer: 8/3+8+3", &reason));
    gmp_printf("%d %s %s %Qd\n", reason, tf24_reason_name(reason), tf24_answer_expression(solver),
               tf24_answer_value(solver));
    tf24_level level = TF24_UNRATED;
    double score = 0;
    must(tf24_rate(solver, &level, &score));
    printf("%d %s %d\n", level, tf24_level_name(level), score > 0);
}

static void deal_and_count(void)
{
    tf24_deck *deck = tf24_deck_new(TF24_DECK_COUNTDOWN);
    int wanted = 2;
    must(tf24_deal(solver, deck, TF24_WANT_SOLVABLE, 7, 9, print_puzzle, &wanted));
    must(tf24_deck_set_size(deck, 2));
    must(tf24_deck_set_numbers(deck, 1, 2));
    must(tf24_deck_set_targets(deck, 3, 4));
    must(tf24_census(solver, deck, true, print_tally, NULL));
    must(tf24_set_hand_text(solver, "2 1 = 3"));
    must(tf24_deck_exclude(deck, solver));
    wanted = 9;
    printf("%d\n", tf24_deal(solver, deck, TF24_WANT_SOLVABLE, 7, 9, print_puzzle, &wanted));
    tf24_deck_free(deck);
}

static void fail(void)
{
    tf24_verdict verdict = TF24_NO;
    printf("%d ", tf24_set_hand_text(solver, "1 2 x"));
    printf("%d ", tf24_set_hand_text(solver, "Round one"));
    printf("%d ", tf24_solve(solver, &verdict));
    must(tf24_set_hand_text(solver, "101 203 307 409 503 601 701 809 907 = 1/1000000007"));
    tf24_cancel(solver);
    printf("%d ", tf24_solve(solver, &verdict));
    tf24_set_progress(solver, give_up, NULL);
    printf("%d ", tf24_solve(solver, &verdict));
    printf("%d\n", verdict);
}

int main(void)
{
    solver = tf24_solver_new();
    if (!solver || !*tf24_version())
        return 1;
    solve();
    check_and_rate();
    deal_and_count();
    fail();
    tf24_solver_free(solver);
    return 0;
}
