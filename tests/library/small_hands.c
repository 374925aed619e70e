/* The shortcuts for four and six small numbers, against the plain search. */
#include "../support/tuning.h"

#include <stdio.h>

SUITE_WITH_SOLVER(small_hands);

static const char *puzzle_of(size_t size, long least, size_t choices, long target)
{
    static char puzzle[128];
    int length = 0;
    for (size_t i = 0; i < size; i++)
        length += sprintf(puzzle + length, "%ld ", least + (long)random_below(choices));
    sprintf(puzzle + length, "= %ld", target);
    return puzzle;
}

/* Small cards make zero in many ways, and the largest are where doubles stop being exact. */
Test(small_hands, centroids_of_six_agree_with_the_plain_search)
{
    static const struct tuning tunings[] = {{0}, {.eager = true}};
    static const long ranges[][2] = {{1, 100}, {-6, 16}, {4080, 16}, {20, 30}};
    size_t solvable = 0;
    size_t filtered = 0;
    for (size_t round = 0; round < 60; round++) {
        const long *range = ranges[round % COUNT_OF(ranges)];
        const long target = round % 7 == 0 ? 0 : (long)random_below(round % 5 ? 1000 : 131072);
        set_option(TF24_OPTION_SUBSET, round % 11 == 0);
        solvable += agree_with_plain(puzzle_of(6, range[0], (size_t)range[1], target),
                                     round % 3 == 0, tunings, COUNT_OF(tunings));
        filtered += (methods_run & METHOD_CENTROIDS) != 0;
    }
    cr_assert(solvable > 15 && solvable < 50 && filtered > 30, "%zu, %zu", solvable, filtered);
}

Test(small_hands, centroids_of_six_give_up_where_anything_will_do)
{
    tune((struct tuning){.eager = true});
    cr_assert_eq(verdict_of("7 7 11 13 500 900 = 0"), TF24_YES);
    cr_assert(!(methods_run & METHOD_CENTROIDS));
    cr_assert_eq(verdict_of("7 7 11 13 500 900 = 1400"), TF24_YES);
    cr_assert(methods_run & METHOD_CENTROIDS);
}

static bool shows_fraction(const char *puzzle)
{
    const tf24_solution *solution = NULL;
    tf24_verdict verdict = TF24_UNKNOWN;
    set_hand(puzzle);
    cr_assert(!tf24_find(solver, &verdict, &solution));
    bool has_fraction = false;
    for (size_t i = 0; solution && i < tf24_solution_steps(solution); i++) {
        mpq_srcptr left = NULL;
        mpq_srcptr right = NULL;
        mpq_srcptr result = NULL;
        tf24_solution_step(solution, i, &left, &right, &result);
        has_fraction |= !rational_is_whole(result);
    }
    return has_fraction;
}

Test(small_hands, a_fraction_is_shown_only_if_it_is_needed)
{
    size_t needed = 0;
    cr_assert(!shows_fraction("66 99 9 29 88 4 = 971"));
    for (size_t round = 0; round < 1000; round++) {
        const char *puzzle = puzzle_of(round % 10 ? 6 : 7, 1, round % 10 == 1 ? 300 : 100,
                                       100 + (long)random_below(900));
        const bool has_fraction = shows_fraction(puzzle);
        needed += has_fraction;
        set_option(TF24_OPTION_NO_FRACTIONS, true);
        cr_assert(!has_fraction || verdict_of(puzzle) == TF24_NO, "%s", puzzle);
        set_option(TF24_OPTION_NO_FRACTIONS, false);
    }
    cr_assert_gt(needed, 5);
}

Test(small_hands, the_nearest_of_four_agrees_with_the_plain_search)
{
    static const long ranges[][3] = {{1, 100, 100}, {0, 6, 60}, {246, 10, 256}, {1, 13, 256}};
    set_option(TF24_OPTION_CLOSEST, true);
    for (size_t round = 0; round < 2000; round++) {
        const long *range = ranges[round % COUNT_OF(ranges)];
        set_option(TF24_OPTION_NO_NEGATIVES, round % 3 == 0);
        const long target = (long)random_below((size_t)range[2]);
        cr_assert(agree_with_plain(puzzle_of(4, range[0], (size_t)range[1], target), false,
                                   &(struct tuning){0}, 1));
    }
}

static bool add_move(void *text, const tf24_step *step)
{
    buffer_printf(text, "%s %s\n", tf24_step_verdict_name(step->verdict), step->text);
    return true;
}

Test(small_hands, moves_agree_with_the_plain_search)
{
    struct buffer moves[2] = {{0}};
    size_t live = 0;
    for (size_t round = 0; round < 600; round++) {
        set_hand(puzzle_of(4, round % 2 ? -2 : 1, 13, (long)random_below(30)));
        for (size_t plain = 0; plain < 2; plain++) {
            tune((struct tuning){.plain = plain});
            buffer_clear(&moves[plain]);
            cr_assert(!tf24_moves(solver, add_move, &moves[plain]));
        }
        cr_assert_str_eq(buffer_text(&moves[0]), buffer_text(&moves[1]));
        live += strstr(buffer_text(&moves[0]), "live") != NULL;
    }
    cr_assert_gt(live, 300);
    buffer_free(&moves[0]);
    buffer_free(&moves[1]);
}
