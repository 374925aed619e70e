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

/* A side that was asked for a value, and so met its negative, must still negate it when asked to.
 */
Test(wider_paths, a_side_may_be_asked_for_a_value_and_then_its_negative)
{
    cr_assert(!tf24_set_operators_text(solver, "+*^rn"));
    set_option(TF24_OPTION_ORDERED, true);
    set_option(TF24_OPTION_MAX, 1000);
    cr_assert_str_eq(solution_of("4 9 16 16 16 2 = -28", TF24_STYLE_MINIMAL),
                     "4*9+(-(16+16+16*2))");
}

Test(wider_paths, a_result_is_not_joined_like_the_cards_that_it_equals)
{
    set_option(TF24_OPTION_JOIN, true);
    for (int has_two_fours = 0; has_two_fours < 2; has_two_fours++) {
        tf24_verdict verdict = TF24_UNKNOWN;
        set_hand(has_two_fours ? "1 3 4 4 = 48" : "1 3 4 = 44");
        cr_assert(!tf24_apply_step(solver, TF24_ADD, 0, 1) && !tf24_solve(solver, &verdict));
        cr_assert_eq(verdict, has_two_fours ? TF24_YES : TF24_NO);
    }
}

/* Each has one solution, which a search must find by undoing the power. */
Test(wider_paths, powers_with_a_negative_base_or_exponent)
{
    cr_assert(!tf24_set_operators_text(solver, "-^"));
    set_option(TF24_OPTION_ORDERED, true);
    cr_assert_str_eq(solution_of("2 7 2 = 25", TF24_STYLE_FULL), "(2-7)^2");
    cr_assert_str_eq(solution_of("2 7 3 = -125", TF24_STYLE_FULL), "(2-7)^3");
    cr_assert_str_eq(solution_of("7 2 3 4 5 9 = 1/11398895185373143", TF24_STYLE_MINIMAL),
                     "7^(2-3-4-5-9)");
}

/* Plain arithmetic is tried first, and needs all three cards. */
Test(wider_paths, the_solution_with_the_fewest_cards_may_need_a_power)
{
    cr_assert(!tf24_set_operators_text(solver, "+-*/^"));
    set_option(TF24_OPTION_SUBSET, true);
    cr_assert_str_eq(solution_of("2 5 6 = 32", TF24_STYLE_FULL), "2^5");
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
    /* The pass cannot take most of these, and 4000000 is above all that it keeps. */
    static const char *const odd_cards[] = {"2",   "3",       "7",          "9", "-4",
                                            "5/2", "4000000", "4294967299", NULL};
    static const char *const targets[] = {"0", NULL};
    for (unsigned i = 0; i < 90; i++) {
        const bool is_odd = i >= 45 && i % 3 != 0;
        struct buffer missing[2] = {{0}};
        uint64_t counts[2];
        set_option(TF24_OPTION_OPS, 15 - i % 15);
        set_option(TF24_OPTION_SUBSET, i % 2);
        set_option(TF24_OPTION_NO_FRACTIONS, i % 4 == 0 && !is_odd);
        set_option(TF24_OPTION_MAX, i >= 45 && !is_odd ? 40 : 0);
        set_hand(random_puzzle(is_odd ? 4 : 5, is_odd ? odd_cards : cards, targets));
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

enum { FIRST_OF_RANGE = 30, LAST_OF_RANGE = 300 };

static bool count_if_in_range(void *count, mpq_srcptr value, const tf24_solution *solution)
{
    (void)solution;
    *(uint64_t *)count += rational_is_whole(value) && mpq_cmp_ui(value, FIRST_OF_RANGE, 1) >= 0 &&
                          mpq_cmp_ui(value, LAST_OF_RANGE, 1) <= 0;
    return true;
}

/* For a range, a part that lacks one card keeps only the values that the card can bring into it. */
Test(wider_paths, a_range_has_the_values_of_the_whole_list)
{
    static const char *const operators[] = {"+-*/", "+^", "-/^", "+/", "*-r"};
    static const char *const targets[] = {"0", NULL};
    for (unsigned i = 0; i < 60; i++) {
        cr_assert(!tf24_set_operators_text(solver, operators[i % COUNT_OF(operators)]));
        set_option(TF24_OPTION_JOIN, i % 2);
        set_option(TF24_OPTION_POINTS, i % 3 == 0);
        const char *puzzle = random_puzzle(3 + (i % 4 == 0), cards, targets);
        set_hand(puzzle);
        uint64_t listed = 0;
        uint64_t counted = 0;
        cr_assert(!tf24_reach(solver, TF24_REACH_ALL, 0, 0, count_if_in_range, &listed));
        cr_assert(
            !tf24_reach_count(solver, TF24_REACH_RANGE, FIRST_OF_RANGE, LAST_OF_RANGE, &counted));
        cr_assert_eq(counted, listed, "%s in round %u", puzzle, i);
    }
}

/* All the values of this hand take several times as much. */
Test(wider_paths, a_range_needs_little_memory)
{
    uint64_t count = 0;
    set_option(TF24_OPTION_MEMORY, 3 << 20);
    set_hand("2 3 5 7 11 13");
    cr_assert_eq(tf24_reach_count(solver, TF24_REACH_RANGE, 1, 100, &count), TF24_OK);
    cr_assert_eq(count, 100);
    cr_assert_eq(tf24_reach_count(solver, TF24_REACH_ALL, 0, 0, &count), TF24_ERROR_MEMORY);
}

/* Threads divide a count by the values' hashes, unless one value leads to another. */
Test(wider_paths, threads_change_no_count)
{
    static const char *const operators[] = {"+-*/", "+-*/", "+*r", "+*n"};
    set_hand("1 2 3 4 5 9");
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        cr_assert(!tf24_set_operators_text(solver, operators[i]));
        set_option(TF24_OPTION_SUBSET, i == 1);
        uint64_t counts[2];
        for (int k = 0; k < 2; k++) {
            set_option(TF24_OPTION_JOBS, 1 + 3 * k);
            cr_assert(!tf24_reach_count(solver, TF24_REACH_ALL, 0, 0, &counts[k]));
        }
        cr_assert(counts[0] == counts[1] && counts[0] > 500, "round %zu", i);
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
    cr_assert_str_eq(buffer_text(&lists[0]), buffer_text(&lists[1]));
    buffer_free(&lists[0]);
    buffer_free(&lists[1]);
}
