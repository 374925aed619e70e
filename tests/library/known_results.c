/* Published totals, and hands that other solvers get wrong. */
#include "../support/fixture.h"

#include <stdio.h>

SUITE_WITH_SOLVER(known_results);

struct totals {
    uint64_t solvable;
    uint64_t solutions;
};

static struct totals total_hands_from(int lowest)
{
    struct totals totals = {0};
    struct buffer list = {0};
    for (int code = 0; code < 14 * 14 * 14 * 14; code++) {
        const int cards[] = {code % 14, code / 14 % 14, code / 196 % 14, code / 2744};
        if (cards[0] < lowest || cards[0] > cards[1] || cards[1] > cards[2] || cards[2] > cards[3])
            continue;
        char hand[64];
        snprintf(hand, sizeof hand, "%d %d %d %d = 24", cards[2], cards[0], cards[3], cards[1]);
        totals.solvable += verdict_of(hand) == TF24_YES;
        struct game game;
        game_init(&game, hand);
        list_solutions(&list);
        for (char *line = list.length ? strtok(list.bytes, "\n") : NULL; line;
             line = strtok(NULL, "\n")) {
            struct parsed parsed;
            parsed_init(&parsed, line, &game, game.target);
            parsed_clear(&parsed);
            totals.solutions++;
        }
        game_clear(&game);
    }
    buffer_free(&list);
    return totals;
}

/* The totals of 4nums.com and of yuuki15/24. The later passes meet a warm cache of verdicts. */
Test(known_results, the_classic_hands)
{
    const struct totals classic = total_hands_from(1);
    cr_assert_eq(classic.solvable, 1362);
    cr_assert_eq(classic.solutions, 3017);
    cr_assert_eq(total_hands_from(0).solutions, 3205);
    cr_assert_eq(total_hands_from(1).solvable, 1362);
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    cr_assert_eq(total_hands_from(1).solvable, 1346);
}

Test(known_results, traps_for_floating_point_and_machine_words)
{
    cr_assert_eq(verdict_of("65536 131072 24"), TF24_NO);
    cr_assert_eq(verdict_of("4294967296 8589934592 24"), TF24_NO);
    cr_assert_eq(verdict_of("1000000000000 1000000000002 24"), TF24_NO);
    cr_assert_eq(verdict_of("1 3 4 6"), TF24_YES);
    cr_assert_eq(verdict_of("1 5 5 5"), TF24_YES);
    cr_assert_eq(verdict_of("1 1 1 11 13"), TF24_YES);
    cr_assert_eq(verdict_of("2305843009213693951 55340232221128654824"), TF24_YES);
    cr_assert_eq(verdict_of("0.1 0.2 = 0.3"), TF24_YES);
}

Test(known_results, counts_for_larger_hands)
{
    cr_assert_eq(count_of("1 2 3 4 5"), 45);
    cr_assert_eq(count_of("1 2 3 4 5 6"), 690);
    cr_assert_eq(count_of("1 2 3 4 5 6 = 100"), 111);
    cr_assert_eq(count_of("2 3 5 7 11 13"), 273);
    cr_assert_eq(count_of("2 3 3 11 11 12"), 112);
    cr_assert_eq(count_of("4 9 9 13 13"), 0);
}

Test(known_results, twelve_numbers)
{
    static const char *const ranks[] = {"1", "2", "3",  "4",  "5",  "6",  "7",
                                        "8", "9", "10", "11", "12", "13", NULL};
    static const char *const targets[] = {"0", "24", "487", "853", "997", "-301", "5/7", NULL};
    for (unsigned i = 0; i < 30; i++) {
        struct game game;
        game_init(&game, random_puzzle(10 + i % 3, ranks, targets));
        const char *text = solution_of(game.text, TF24_STYLE_FULL);
        cr_assert_not_null(text, "%s", game.text);
        struct parsed parsed;
        parsed_init(&parsed, text, &game, game.target);
        parsed_clear(&parsed);
        game_clear(&game);
    }
}

/* Twelve ones make at most 3*3*3*3. */
Test(known_results, twelve_numbers_that_fall_short)
{
    cr_assert_eq(verdict_of("1 1 1 1 1 1 1 1 1 1 1 1 = 81"), TF24_YES);
    cr_assert_eq(verdict_of("1 1 1 1 1 1 1 1 1 1 1 1 = 82"), TF24_NO);
    cr_assert_eq(verdict_of("1 2 3 4 5 6 7 8 9 10 11 12 = 99999999999"), TF24_NO);
    set_option(TF24_OPTION_OPS, TF24_ADD | TF24_SUBTRACT);
    cr_assert_eq(verdict_of("1 2 3 4 5 6 7 8 9 10 11 12 = 25"), TF24_NO);
}
