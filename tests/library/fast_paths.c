/* Each filter, bound and thread against the plain exact search, byte for byte. */
#include "../support/tuning.h"
#include "lib/engine/filters/modulus.h"

#include <stdio.h>

SUITE_WITH_SOLVER(fast_paths);

static unsigned tables_built;

/* Small primes make false hits and restarts common. Returns whether the puzzle is solvable. */
static bool agree(const char *puzzle, bool lists)
{
    static const struct tuning tunings[] = {
        {.portable = false}, {.portable = true}, {.modulus = 10007}, {.modulus = 3}};
    const bool is_solvable = agree_with_plain(puzzle, lists, tunings, COUNT_OF(tunings));
    tables_built += methods_run & METHOD_RESIDUE_TABLE;
    return is_solvable;
}

Test(fast_paths, sieve_on_multiples_of_its_modulus)
{
    static const char *const cards[] = {"0",
                                        "1",
                                        "3",
                                        "65536",
                                        "-65536",
                                        "4294967296",
                                        "4294967297",
                                        "4294967320",
                                        "8589934592",
                                        "1/4294967296",
                                        "18446744073709551616",
                                        NULL};
    static const char *const targets[] = {"0", "1", "2", "24", "4294967296", "1/65536", NULL};
    unsigned solvable = 0;
    for (unsigned i = 0; i < 200; i++)
        solvable += agree(random_puzzle(i % 10 == 0 ? 5 : 2 + i % 3, cards, targets), true);
    cr_assert(solvable > 20 && solvable < 180);
}

/* With p the usual prime: p, 2p, p+1, p+2, p-1, 1/p, and the prime after it. */
Test(fast_paths, tables_on_multiples_of_their_modulus)
{
    static const char *const cards[] = {"1",
                                        "2",
                                        "3",
                                        "3260954456371373327",
                                        "6521908912742746654",
                                        "3260954456371373328",
                                        "3260954456371373329",
                                        "3260954456371373326",
                                        "1/3260954456371373327",
                                        "3260954456371373453",
                                        NULL};
    static const char *const targets[] = {"0", "1", "24", "77", "3260954456371373327", "2/3", NULL};
    struct modulus modulus;
    modulus_init(&modulus, UINT64_C(3260954456371373327));
    cr_assert_arr_eq(&modulus, &usual_modulus, sizeof modulus);
    cr_assert_eq(modulus_next_prime(&modulus), UINT64_C(3260954456371373453));
    for (unsigned i = 0; i < 6; i++)
        agree(random_puzzle(6, cards, targets), i % 2);
    cr_assert_gt(tables_built, 3);
}

/* The divisors 2003+3001+4001+1002 and (p+1)-1 are zero modulo the prime, though no card is. */
Test(fast_paths, a_divisor_that_only_seems_zero)
{
    tune((struct tuning){.modulus = 10007});
    cr_assert_eq(verdict_of("2003 3001 4001 1002 7 123457 = 193506/10007"), TF24_YES);
    cr_assert(methods_run & METHOD_RESIDUE_TABLE);
    cr_assert_eq(verdict_of("2003 3001 4001 1002 7 123457 54321 = 6706377746/123457"), TF24_YES);
    solver->settings.tuning.modulus = 0;
    cr_assert_eq(verdict_of("3260954456371373328 1 6521908912742746655 1 5 7"), TF24_YES);
}

Test(fast_paths, tables_under_every_rule)
{
    static const char *const cards[] = {"0", "1", "2", "3", "5", "7", "9", "12", "25", NULL};
    static const char *const targets[] = {"0", "24", "97", "311", "1009", NULL};
    unsigned solvable = 0;
    for (int64_t operators = 1; operators <= 15; operators++) {
        set_option(TF24_OPTION_OPS, operators);
        set_option(TF24_OPTION_NO_FRACTIONS, operators % 3 == 0);
        set_option(TF24_OPTION_NO_NEGATIVES, operators % 4 == 2);
        set_option(TF24_OPTION_SUBSET, operators % 5 == 0);
        for (unsigned i = 0; i < 2; i++)
            solvable += agree(random_puzzle(6, cards, targets), true);
    }
    cr_assert(solvable > 3 && solvable < 27 && tables_built > 7);
}

Test(fast_paths, tables_in_whole_number_play)
{
    static const char *const cards[] = {"0", "2", "3", "7", "7", "25", "25", "100", NULL};
    static const char *const targets[] = {"952", "9973", "99991", NULL};
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    unsigned solvable = 0;
    for (unsigned i = 0; i < 6; i++)
        solvable += agree(random_puzzle(7, cards, targets), true);
    cr_assert(solvable > 0 && solvable < 6 && tables_built > 3);
}

/* The targets lie on and beside the most that such hands make, and the least. */
Test(fast_paths, ceilings_of_whole_number_play)
{
    static const char *const cards[] = {"0", "1", "1",  "2",          "2", "2",
                                        "3", "3", "-2", "4294967296", NULL};
    static const char *const small_cards[] = {"1", "1", "2", "2", "3", NULL};
    static const char *const targets[] = {"8",  "9",  "10", "11",  "12",  "13",  "36",
                                          "54", "72", "73", "108", "145", "500", "99999999999999",
                                          NULL};
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    for (unsigned i = 0; i < 150; i++) {
        static const int64_t operators[] = {15, 5, 5, 3, 4};
        set_option(TF24_OPTION_OPS, operators[i % 5]);
        set_option(TF24_OPTION_SUBSET, i % 4 == 0);
        set_option(TF24_OPTION_CLOSEST, true);
        agree_with_plain(random_puzzle(6, i % 3 == 0 ? cards : small_cards, targets), false,
                         &(struct tuning){.plain = false}, 1);
    }
}

/* A random expression's value must be found, through tables of every size and many false hits. */
Test(fast_paths, planted_solutions_in_big_hands)
{
    for (unsigned round = 0; round < 12; round++) {
        plant_solution(7 + (round % 4 == 0), 1000, 100000);
        tune((struct tuning){.modulus = round % 2 ? 100000007 : 0});
        tf24_verdict verdict = TF24_UNKNOWN;
        cr_assert(!tf24_solve(solver, &verdict) && verdict == TF24_YES, "round %u", round);
        cr_assert(methods_run & METHOD_RESIDUE_TABLE);
    }
}

/* Zeros, repeats and small primes are where residues stop following a step. */
Test(fast_paths, centroids_lose_no_planted_solution)
{
    static const uint64_t primes[] = {0, 0, 100000007, 1000003};
    unsigned runs = 0;
    for (unsigned round = 0; round < 36; round++) {
        static const size_t choices[] = {60, 30, 100000};
        plant_solution(8, round % 3 == 0 ? 0 : 1000, choices[round % 3]);
        tune((struct tuning){.eager = true, .modulus = primes[round % 4]});
        tf24_verdict verdict = TF24_UNKNOWN;
        cr_assert(!tf24_solve(solver, &verdict) && verdict == TF24_YES, "round %u", round);
        runs += (methods_run & METHOD_CENTROIDS) != 0;
    }
    cr_assert_gt(runs, 9);
}

/* The last two hands make zero early, so the filter may give up. */
Test(fast_paths, centroids_keep_every_solution_of_a_list)
{
    static const char *const puzzles[] = {"113 227 331 457 569 683 797 907 = 6739154579/797",
                                          "103 203 307 409 509 611 701 811 = 8366235",
                                          "103 103 307 409 509 611 701 811 = 13098316",
                                          "1 203 307 409 509 611 701 811 = -5746513"};
    struct buffer searched = {0};
    struct buffer filtered = {0};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        describe(&searched, puzzles[i], (struct tuning){.no_centroids = true}, true);
        cr_assert(!(methods_run & METHOD_CENTROIDS));
        describe(&filtered, puzzles[i], (struct tuning){.eager = true}, true);
        cr_assert(methods_run & METHOD_CENTROIDS || i >= 2, "%s", puzzles[i]);
        cr_assert_str_neq(buffer_text(&searched), "no");
        cr_assert_str_eq(buffer_text(&filtered), buffer_text(&searched), "%s", puzzles[i]);
    }
    buffer_free(&searched);
    buffer_free(&filtered);
}

/* A part that is in no solution for the target may be in one for the nearest value. */
Test(fast_paths, centroids_rule_out_parts_for_one_goal_only)
{
    static const char puzzle[] = "103 203 307 409 509 611 701 811 = 98765432101";
    struct buffer searched = {0};
    struct buffer filtered = {0};
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    set_option(TF24_OPTION_CLOSEST, true);
    describe(&searched, puzzle, (struct tuning){.no_centroids = true}, false);
    describe(&filtered, puzzle, (struct tuning){0}, false);
    cr_assert(methods_run & METHOD_CENTROIDS);
    cr_assert_str_eq(buffer_text(&filtered), buffer_text(&searched));
    cr_assert_eq(verdict_of(puzzle), TF24_NO);
    buffer_free(&searched);
    buffer_free(&filtered);
}

/* Floats are exact up to 255, and 255 * 255 / 254 lies very near to 256. */
Test(fast_paths, shapes_at_the_end_of_their_range)
{
    static const char *const cards[] = {"0",   "1",   "2",   "127",  "253", "254",
                                        "255", "255", "256", "-255", "-1",  NULL};
    unsigned solvable = 0;
    for (unsigned i = 0; i < 3000; i++) {
        set_option(TF24_OPTION_NO_FRACTIONS, i % 7 == 0);
        solvable += agree(random_puzzle(4, cards, cards), i % 4 == 0);
    }
    cr_assert(solvable > 300 && solvable < 2700);
}

/* Beyond that range floats would round these products, and lose their small difference. */
Test(fast_paths, shapes_leave_larger_numbers_alone)
{
    for (unsigned i = 0; i < 200; i++) {
        const long long a = 5000 + (long long)random_below(20000);
        const long long b = 5000 + (long long)random_below(20000);
        const long long c = 10000 + (long long)random_below(20000);
        char puzzle[128];
        snprintf(puzzle, sizeof puzzle, "%lld %lld %lld %lld = %lld", a, b, c, a * b / c,
                 a * b % c);
        cr_assert_eq(verdict_of(puzzle), TF24_YES, "%s", puzzle);
    }
}

#define ZEROS "000000000000000000000000"

/* Near twins cancel in doubles; the others cross 2^31, 2^63 and the range of the intervals. */
Test(fast_paths, intervals_lose_no_nearest_value)
{
    static const char *const cards[] = {"0",
                                        "1",
                                        "3",
                                        "-7",
                                        "2/3",
                                        "2147483647",
                                        "2147483649",
                                        "9007199254740993",
                                        "9007199254740992",
                                        "9223372036854775807",
                                        "1/9007199254740993",
                                        "1000000000000000000000000000000000000",
                                        ("1" ZEROS ZEROS ZEROS ZEROS),
                                        NULL};
    static const char *const targets[] = {"0",
                                          "1/1000003",
                                          "24",
                                          "-97",
                                          "9007199254740994",
                                          "10000000000000000000",
                                          ("1" ZEROS ZEROS ZEROS),
                                          NULL};
    static const char *const small_cards[] = {"2", "3", "5", "7", "11", "13", "50", NULL};
    static const char *const small_targets[] = {"997", "9973/2", "99991", "1/997", NULL};
    set_option(TF24_OPTION_CLOSEST, true);
    for (unsigned i = 0; i < 300; i++) {
        set_option(TF24_OPTION_OPS, i % 4 ? 15 : 1 + (int64_t)random_below(15));
        set_option(TF24_OPTION_SUBSET, i % 5 == 0);
        const char *puzzle = i % 3 ? random_puzzle(3 + i % 7 / 3, cards, targets)
                                   : random_puzzle(5 + (i % 60 == 0), small_cards, small_targets);
        agree_with_plain(puzzle, false, &(struct tuning){.plain = false}, 1);
    }
}

/* Such a target is sought from the nearest side, and the value below it is often in reach too. */
Test(fast_paths, far_targets_in_whole_numbers)
{
    static const char *const tiles[] = {"1",  "2",  "3",   "5", "8",  "9",
                                        "25", "50", "100", "0", "-7", NULL};
    static const char *const targets[] = {"4999", "9999", "30001", "99999", "-20001", NULL};
    set_option(TF24_OPTION_CLOSEST, true);
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    for (unsigned i = 0; i < 60; i++) {
        set_option(TF24_OPTION_SUBSET, i % 2);
        agree_with_plain(random_puzzle(6, tiles, targets), false, &(struct tuning){0}, 1);
    }
}

#define TEN_TO_THE_192 "1" ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS

/* The product of two of these is infinite, or zero, as a double. */
Test(fast_paths, the_nearest_value_beyond_the_range_of_doubles)
{
    static const char *const cards[] = {"3",
                                        "-7",
                                        (TEN_TO_THE_192),
                                        (TEN_TO_THE_192 "1"),
                                        ("1/" TEN_TO_THE_192),
                                        ("-1/" TEN_TO_THE_192 "3"),
                                        NULL};
    static const char *const targets[] = {"5", (TEN_TO_THE_192 "7"), ("1/" TEN_TO_THE_192 "7"),
                                          NULL};
    set_option(TF24_OPTION_CLOSEST, true);
    for (unsigned i = 0; i < 60; i++)
        agree_with_plain(random_puzzle(3 + i % 2, cards, targets), false,
                         &(struct tuning){.plain = false}, 1);
}

/* There is no room for the lists of five cards, so those parts are searched. */
Test(fast_paths, the_nearest_value_in_little_memory)
{
    set_option(TF24_OPTION_CLOSEST, true);
    set_option(TF24_OPTION_MEMORY, 8 << 20);
    set_hand("2 3 5 7 11 13 17 19 = 9876543");
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *nearest = NULL;
    cr_assert_eq(tf24_find(solver, &verdict, &nearest), TF24_OK);
    cr_assert_str_eq(text_of(tf24_solution_value(nearest)), "9699690");
}

/* With only + and -, or * and /, a count or a verdict tries few of the cuts. */
Test(fast_paths, counts_of_a_single_run)
{
    static const char *const cards[] = {"0", "1", "1", "2", "3", "4", "6", "12", NULL};
    static const char *const targets[] = {"0", "1", "2", "6", "12", NULL};
    uint64_t total = 0;
    for (unsigned i = 0; i < 480; i++) {
        static const int64_t operators[] = {3, 12, 3, 12, 1, 4};
        set_option(TF24_OPTION_OPS, operators[i % 6]);
        set_option(TF24_OPTION_NO_FRACTIONS, random_below(2) == 0);
        set_option(TF24_OPTION_NO_NEGATIVES, random_below(2) == 0);
        set_option(TF24_OPTION_SUBSET, random_below(4) == 0);
        set_option(TF24_OPTION_MAX, random_below(2) == 0 ? 12 : 0);
        const char *puzzle = random_puzzle(4 + i % 7 / 3, cards, targets);
        tune((struct tuning){.plain = true});
        const uint64_t count = count_of(puzzle);
        tune((struct tuning){.plain = false});
        cr_assert_eq(count_of(puzzle), count, "%s, round %u", puzzle, i);
        cr_assert_eq(verdict_of(puzzle), count ? TF24_YES : TF24_NO, "%s, round %u", puzzle, i);
        total += count;
    }
    cr_assert_gt(total, 40);
}

Test(fast_paths, threads_change_nothing)
{
    static const char *const puzzles[] = {"2 3 5 7 11 13 17 = 1000", "0 2 5 7 11 13 17 19 = 8533",
                                          "102 203 305 407 511 613 717 = 99991",
                                          "12 23 35 47 61 83 97 101 = 10000019/7"};
    struct buffer alone = {0};
    struct buffer shared = {0};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        set_option(TF24_OPTION_JOBS, 1);
        describe(&alone, puzzles[i], (struct tuning){0}, true);
        cr_assert(!(methods_run & METHOD_THREADS));
        set_option(TF24_OPTION_JOBS, 2 + (int64_t)i);
        describe(&shared, puzzles[i], (struct tuning){0}, true);
        cr_assert_str_eq(buffer_text(&shared), buffer_text(&alone));
        cr_assert(methods_run & METHOD_THREADS, "%s", puzzles[i]);
    }
    buffer_free(&alone);
    buffer_free(&shared);
}

/* Threads share out the ways in which the first seven cards make 1000. The solutions of the form
 * 2000 - 1000 need all of those ways. */
Test(fast_paths, threads_lose_no_solution_of_a_part)
{
    static const char puzzle[] = "2 3 5 7 11 13 17 2000 = 1000";
    set_option(TF24_OPTION_SUBSET, true);
    const uint64_t count = count_of(puzzle);
    set_option(TF24_OPTION_JOBS, 4);
    tune((struct tuning){0});
    cr_assert_eq(count_of(puzzle), count);
    cr_assert(methods_run & METHOD_THREADS);
}

Test(fast_paths, the_cache_tells_near_twins_apart)
{
    for (unsigned i = 0; i < 2200; i++) {
        char hand[32];
        snprintf(hand, sizeof hand, "%u 24 = %u", i, i + 24);
        cr_assert_eq(verdict_of(hand), TF24_YES);
    }
    /* With no memory for a search, only the cache can answer. */
    cr_assert_eq(verdict_of("4 6"), TF24_YES);
    set_option(TF24_OPTION_MEMORY, 1);
    cr_assert_eq(verdict_of("6 4"), TF24_YES);
    set_option(TF24_OPTION_MEMORY, TF24_DEFAULT_MEMORY);
    static const char *const twins[] = {"4 6",         "65540 6", "4 6 0 = 25",
                                        "4 6 = 65560", "4/7 6",   "-4 6"};
    for (size_t i = 0; i < 2 * COUNT_OF(twins); i++)
        cr_assert_eq(verdict_of(twins[i % COUNT_OF(twins)]),
                     i % COUNT_OF(twins) == 0 ? TF24_YES : TF24_NO);
    set_option(TF24_OPTION_OPS, TF24_ADD);
    cr_assert_eq(verdict_of("4 6"), TF24_NO);
}

Test(fast_paths, a_preset_empties_the_cache)
{
    /* The cache starts only after some thousands of puzzles. */
    for (unsigned i = 0; i < 2200; i++)
        cr_assert_eq(verdict_of("4 6 97"), TF24_NO);
    cr_assert_eq(tf24_set_preset(solver, TF24_PRESET_COUNTDOWN), TF24_OK);
    cr_assert_eq(verdict_of("4 6 97"), TF24_YES);
}

Test(fast_paths, the_cache_is_not_used_where_the_order_matters)
{
    set_option(TF24_OPTION_ORDERED, true);
    for (unsigned i = 0; i < 2200; i++)
        cr_assert_eq(verdict_of("6 4 = 2"), TF24_YES);
    cr_assert_eq(verdict_of("4 6 = 2"), TF24_NO);
}

static bool expect_no_less_progress(void *context, double share)
{
    double *done = context;
    cr_assert(share >= *done && share <= 1, "%g after %g", share, *done);
    *done = share;
    return true;
}

/* Only the splits of the whole hand count, and not those of its big parts. */
Test(fast_paths, the_progress_of_a_search_never_falls)
{
    double done = 0;
    tune((struct tuning){.no_centroids = true});
    tf24_set_progress(solver, expect_no_less_progress, &done);
    cr_assert_eq(verdict_of("100003 200017 331777 457001 569011 683009 797003 907019 = 612347"),
                 TF24_NO);
    cr_assert_gt(done, 0.5);
}

/* The only solutions are 100003 + 200017 + (331777 - 331777) * anything, where residues see zero
 * meet zero. */
Test(fast_paths, centroids_give_up_on_two_zeros)
{
    static const char puzzle[] = "100003 200017 331777 331777 569011 683009 797003 907019 = 300020";
    tune((struct tuning){.no_centroids = true});
    const uint64_t count = count_of(puzzle);
    tune((struct tuning){.eager = true});
    cr_assert(count > 0 && count_of(puzzle) == count);
    cr_assert(!(methods_run & METHOD_CENTROIDS));
}
