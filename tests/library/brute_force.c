/* Verdicts, closest values, simplest forms and distinct solutions, against the naive solver. */
#include "../support/brute_force.h"
#include "../support/fixture.h"

#include <limits.h>

SUITE_WITH_SOLVER(brute_force);

static const char *const whole_cards[] = {"0", "1", "1", "2", "2",  "3",
                                          "4", "5", "6", "8", "12", NULL};
static const char *const whole_targets[] = {"0",  "1",  "2",  "6",   "10",
                                            "24", "24", "37", "999", NULL};
static const char *const signed_cards[] = {"0", "1", "-1", "2", "-2", "3", "-4", "6", "8", NULL};
static const char *const signed_targets[] = {"0", "1", "-1", "-6", "24", "-24", "-77", NULL};
static const char *const mixed_cards[] = {"0",   "1",   "2",    "3",   "-3", "4",
                                          "7/2", "1/7", "-5/7", "2/7", NULL};
static const char *const mixed_targets[] = {"0", "1", "-1", "1/2", "-7/3", "7", "24", NULL};

static struct truth truth;

static void compare_one(const struct game *game)
{
    set_option(TF24_OPTION_CLOSEST, false);
    cr_assert_eq(verdict_of(game->text), truth.count > 0 ? TF24_YES : TF24_NO, "%s", game->text);
    cr_assert_eq(solution_of(game->text, TF24_STYLE_FULL) != NULL, truth.count > 0);

    set_option(TF24_OPTION_CLOSEST, true);
    for (tf24_style style = TF24_STYLE_FULL; style <= TF24_STYLE_MINIMAL; style++) {
        const char *text = solution_of(game->text, style);
        cr_assert_eq(text != NULL, truth.makes_anything, "%s with %s", game->text, game->ops);
        if (!text)
            return;
        struct parsed parsed;
        parsed_init(&parsed, text, game, truth.closest);
        cr_assert(style != TF24_STYLE_FULL || game->size > 5 ||
                      tree_cost(parsed.root) == truth.least_cost,
                  "%s is not the simplest for %s", text, game->text);
        parsed_clear(&parsed);
    }
}

static void compare_all(const struct game *game)
{
    struct buffer list = {0};
    list_solutions(&list);
    size_t count = 0;
    long last_cost = 0;
    for (char *line = list.length ? strtok(list.bytes, "\n") : NULL; line;
         line = strtok(NULL, "\n")) {
        if (count++ == 0 && game->size <= 5)
            cr_assert_str_eq(line, solution_of(game->text, TF24_STYLE_FULL));
        struct parsed parsed;
        parsed_init(&parsed, line, game, game->target);
        struct known_core *core = truth_find(&truth, parsed.root, game);
        const long cost = tree_cost(parsed.root);
        cr_assert(core && cost == core->least_cost, "%s: %s is a repeat, or not simplest",
                  game->text, line);
        cr_assert_geq(cost, last_cost, "%s: %s is out of order", game->text, line);
        core->least_cost = LONG_MAX;
        last_cost = cost;
        parsed_clear(&parsed);
    }
    cr_assert_eq(count, truth.count, "%s with %s: %zu solutions, not %zu", game->text, game->ops,
                 count, truth.count);
    cr_assert_eq(count_of(game->text), truth.count);
    buffer_free(&list);
}

/* Bits 0 to 2 are the switches, and the next four take operators away. Returns whether solvable. */
static bool compare(const char *puzzle, unsigned rules)
{
    struct game game;
    game_init(&game, puzzle);
    game.no_fractions = rules & 1;
    game.no_negatives = rules & 2;
    game.subset = rules & 4;
    memset(game.ops, 0, sizeof game.ops);
    for (unsigned i = 0; i < 4; i++)
        if (!(rules >> (3 + i) & 1))
            game.ops[strlen(game.ops)] = "+-*/"[i];
    set_game(&game);
    truth_init(&truth, &game);
    compare_one(&game);
    compare_all(&game);
    truth_clear(&truth);
    game_clear(&game);
    return truth.count > 0;
}

static const char *puzzle_for(size_t size, unsigned rules)
{
    const size_t kind = random_below(rules & 2 ? 1 : rules & 1 ? 2 : 3);
    const char *const *cards[] = {whole_cards, signed_cards, mixed_cards};
    const char *const *targets[] = {whole_targets, signed_targets, mixed_targets};
    return random_puzzle(size, cards[kind], targets[kind]);
}

enum { RULE_COMBINATIONS = 8 * 15 };

Test(brute_force, every_combination_of_rules_on_two_to_four_numbers)
{
    unsigned solvable = 0;
    for (unsigned i = 0; i < 20 * RULE_COMBINATIONS; i++) {
        const unsigned rules = i % RULE_COMBINATIONS;
        solvable += compare(puzzle_for(random_below(2) ? 4 : 2 + random_below(3), rules), rules);
    }
    cr_assert(solvable > 300 && solvable < 2100);
}

Test(brute_force, the_usual_rules_on_four_numbers)
{
    for (unsigned i = 0; i < 300; i++)
        compare(puzzle_for(4, 0), 0);
}

/* Zero over anything is zero, unless that is zero too. The rules here allow only /, or - and /. */
Test(brute_force, a_divisor_of_zero_may_be_anything_but_zero)
{
    cr_assert(!compare("0 0 = 0", 7 << 3));
    cr_assert(compare("0 3 3 = 0", 5 << 3));
}

Test(brute_force, five_numbers)
{
    for (unsigned i = 0; i < 48; i++) {
        const unsigned rules = i < 16 ? i % 8 : (unsigned)random_below(RULE_COMBINATIONS);
        compare(puzzle_for(5, rules), rules);
    }
}

Test(brute_force, countdown_on_six_numbers)
{
    cr_assert(compare("25 50 75 100 3 6 = 952", 7));
    cr_assert(!compare("1 1 2 2 3 3 = 999", 7));
}

Test(brute_force, numbers_at_word_boundaries)
{
    static const char *const cards[] = {"1",
                                        "2",
                                        "65536",
                                        "2147483648",
                                        "4294967295",
                                        "4294967296",
                                        "-4294967297",
                                        "9223372036854775808",
                                        "18446744073709551615",
                                        "18446744073709551616",
                                        "18446744073709551617",
                                        "340282366920938463463374607431768211456",
                                        "7/4294967296",
                                        NULL};
    static const char *const targets[] = {"0", "1", "2", "24", "4294967296", "18446744073709551616",
                                          NULL};
    unsigned solvable = 0;
    for (unsigned i = 0; i < 200; i++)
        solvable += compare(random_puzzle(3 + i % 2, cards, targets), 0);
    cr_assert(solvable > 20 && solvable < 180);
}
