/* The shortcuts of the wider games and of ranges, against the plain search. */
#include "../support/tuning.h"

SUITE_WITH_SOLVER(wider_paths);

static const char *const cards[] = {"0", "1", "2", "2", "3", "4", "7", "9", NULL};

/* The plain search lists every side, where the usual one asks the big sides for single values. */
Test(wider_paths, asking_for_values_misses_no_solution)
{
    static const char *const operators[] = {"+-*/", "+*^", "-/^", "+^!", "*-rn", "+/dn", "^r!"};
    static const char *const targets[] = {"0",   "1",   "-1",   "1/8",  "27",
                                          "-64", "311", "2027", "6561", NULL};
    unsigned solvable = 0;
    for (unsigned i = 0; i < 280; i++) {
        cr_assert(!tf24_set_operators_text(solver, operators[i % COUNT_OF(operators)]));
        set_option(TF24_OPTION_JOIN, i % 2);
        set_option(TF24_OPTION_ORDERED, i % 3 != 0);
        set_option(TF24_OPTION_SUBSET, i % 5 == 0);
        set_option(TF24_OPTION_ZERO_POWER, i % 4 == 0);
        set_option(TF24_OPTION_MAX, 100000);
        const char *puzzle = random_puzzle(i % 3 ? 6 : 4, cards, targets);
        tune((struct tuning){.plain = true});
        const tf24_verdict expected = verdict_of(puzzle);
        tune((struct tuning){.plain = false});
        cr_assert_eq(verdict_of(puzzle), expected, "%s in round %u", puzzle, i);
        cr_assert_eq(solution_of(puzzle, TF24_STYLE_FULL) != NULL, expected == TF24_YES);
        solvable += expected == TF24_YES;
    }
    cr_assert(solvable > 50 && solvable < 230);
}

static bool log_value(void *text, mpq_srcptr value, const tf24_solution *solution)
{
    const char *expression = "";
    cr_assert(!solution || !tf24_format(solver, solution, TF24_STYLE_FULL, &expression));
    buffer_printf(text, "%s %s\n", tf24_number_text(solver, value), expression);
    return true;
}

Test(wider_paths, a_cheap_pass_and_searches_find_what_listing_does)
{
    static const char *const targets[] = {"0", NULL};
    for (unsigned i = 0; i < 45; i++) {
        struct buffer missing[2] = {{0}};
        uint64_t counts[2];
        set_option(TF24_OPTION_OPS, 15 - i % 15);
        set_option(TF24_OPTION_SUBSET, i % 2);
        set_option(TF24_OPTION_NO_FRACTIONS, i % 4 == 0);
        set_hand(random_puzzle(5, cards, targets));
        for (int is_eager = 0; is_eager < 2; is_eager++) {
            tune((struct tuning){.plain = !is_eager, .eager = is_eager});
            cr_assert(
                !tf24_reach(solver, TF24_REACH_MISSING, -20, 200, log_value, &missing[is_eager]));
            cr_assert(!tf24_reach_count(solver, TF24_REACH_RANGE, -20, 200, &counts[is_eager]));
        }
        cr_assert_str_eq(buffer_text(&missing[0]), buffer_text(&missing[1]));
        cr_assert(counts[0] == counts[1] && missing[0].length > 0);
        buffer_free(&missing[0]);
        buffer_free(&missing[1]);
    }
}

Test(wider_paths, threads_change_no_expression)
{
    struct buffer lists[2] = {{0}};
    set_hand("1 2 3 5 7 11");
    for (int i = 0; i < 2; i++) {
        set_option(TF24_OPTION_JOBS, 1 + 3 * i);
        tune((struct tuning){.plain = false});
        cr_assert(!tf24_reach(solver, TF24_REACH_RANGE, 1, 3000, log_value, &lists[i]));
    }
    cr_assert(methods_run & METHOD_THREADS);
    uint64_t counts[2];
    for (int i = 0; i < 2; i++) {
        set_option(TF24_OPTION_JOBS, 1 + 3 * i);
        cr_assert(!tf24_reach_count(solver, TF24_REACH_ALL, 0, 0, &counts[i]));
    }
    cr_assert(counts[0] == counts[1] && counts[0] > 3000);
    cr_assert_str_eq(buffer_text(&lists[0]), buffer_text(&lists[1]));
    buffer_free(&lists[0]);
    buffer_free(&lists[1]);
}
