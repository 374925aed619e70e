/* Rating, dealing and the census. */
#include "../support/tuning.h"
#include "lib/deck/pool.h"

#include <stdlib.h>

enum { MOST_ROWS = 1000, MOST_DEALT = 2000, PUZZLE_BYTES = 48 };

static tf24_deck *deck;
static tf24_tally rows[MOST_ROWS];
static size_t row_count;
static char dealt[MOST_DEALT][PUZZLE_BYTES];
static size_t dealt_count;

static void set_up(void)
{
    make_solver();
    deck = tf24_deck_new(TF24_DECK_CARDS);
    set_option(TF24_OPTION_JOBS, 3);
}

static void tear_down(void)
{
    tf24_deck_free(deck);
    free_solver();
}

SUITE(decks, .init = set_up, .fini = tear_down);

static bool keep_row(void *context, mpq_srcptr target, const tf24_tally *tally)
{
    (void)context;
    (void)target;
    rows[row_count++] = *tally;
    return true;
}

static tf24_tally census(bool counts)
{
    row_count = 0;
    tune(solver->settings.tuning);
    cr_assert_eq(tf24_census(solver, deck, counts, keep_row, NULL), TF24_OK, "%s",
                 tf24_message(solver));
    return rows[row_count - 1];
}

static bool keep_puzzle(void *context, tf24_solver *holder)
{
    (void)context;
    struct buffer text = {0};
    for (size_t i = 0; i < tf24_hand_size(holder); i++)
        buffer_printf(&text, "%s ", text_of(tf24_hand_number(holder, i)));
    buffer_printf(&text, "= %s", text_of(tf24_target(holder)));
    memcpy(dealt[dealt_count++], text.bytes, text.length + 1);
    buffer_free(&text);
    return true;
}

static tf24_error deal(tf24_wanted wanted, uint64_t seed, uint64_t count)
{
    dealt_count = 0;
    return tf24_deal(solver, deck, wanted, seed, count, keep_puzzle, NULL);
}

static void use_countdown(void)
{
    tf24_deck_free(deck);
    deck = tf24_deck_new(TF24_DECK_COUNTDOWN);
    tf24_deck_set_usual_targets(deck);
    cr_assert_eq(tf24_set_preset(solver, TF24_PRESET_COUNTDOWN), TF24_OK);
}

Test(decks, census_of_cards)
{
    tf24_tally tally = census(true);
    cr_assert(tally.hands == 1820 && tally.solvable_hands == 1362 && tally.solutions == 3017);
    cr_assert(tally.deals == 270725 && tally.solvable_deals == 217817);
    tf24_deck_set_size(deck, 5);
    tally = census(false);
    cr_assert(tally.hands == 6175 && tally.solvable_hands == 6095 && tally.deals == 2598960);
    tf24_deck_set_size(deck, 4);
    set_option(TF24_OPTION_FACES, 10);
    tally = census(false);
    cr_assert(tally.hands == 715 && tally.solvable_hands == 566 && tally.deals == 270725);
    tf24_deck_set_numbers(deck, 1, 10);
    tally = census(false);
    cr_assert(tally.hands == 715 && tally.solvable_hands == 566 && tally.deals == 10000);
}

Test(decks, census_of_countdown)
{
    use_countdown();
    const tf24_tally tally = census(false);
    cr_assert(tally.hands == 11918700 && tally.solvable_hands == 10871986 &&
              tally.perfect_hands == 1226);
    cr_assert(rows[0].hands == 13243 && rows[0].deals == 134596);
}

static void expect_census_of_plain_search(unsigned variant, bool is_swept)
{
    static tf24_tally swept[MOST_ROWS];
    tune((struct tuning){.plain = false});
    census(false);
    cr_assert_eq((methods_run & METHOD_SWEEP) != 0, is_swept, "variant %u", variant);
    memcpy(swept, rows, sizeof rows);
    tune((struct tuning){.plain = true});
    census(false);
    cr_assert(!(methods_run & METHOD_SWEEP));
    cr_assert_arr_eq(swept, rows, sizeof rows, "variant %u", variant);
}

Test(decks, the_sweep_agrees_with_the_search)
{
    for (unsigned variant = 0; variant < 30; variant++) {
        const bool has_negatives = variant % 4 < 2;
        set_option(TF24_OPTION_OPS, variant < 15 ? 15 : variant - 14);
        set_option(TF24_OPTION_NO_FRACTIONS, variant % 3 != 0);
        set_option(TF24_OPTION_SUBSET, variant & 1);
        set_option(TF24_OPTION_NO_NEGATIVES, !has_negatives);
        const int32_t least = (int32_t)random_below(8);
        tf24_deck_set_size(deck, variant % 10 == 2 ? 5 : 4);
        tf24_deck_set_numbers(deck, least, least + (variant % 10 == 2 ? 2 : 4));
        tf24_deck_set_targets(deck, has_negatives ? -3 : 0, 20);
        expect_census_of_plain_search(variant, true);
    }
}

/* The sweep records no trail, so nothing but these tests checks what it finds. */
Test(decks, the_sweep_agrees_with_the_search_on_random_decks)
{
    for (unsigned round = 0; round < 60; round++) {
        static const int32_t lowest[] = {0, 1, 7, 95, 20000};
        const int32_t first = lowest[round % COUNT_OF(lowest)];
        const int32_t target = (int32_t)random_below(round % 2 ? 5 : 200);
        tf24_deck_set_size(deck, 2 + random_below(4));
        tf24_deck_set_numbers(deck, first, first + (int32_t)random_below(5));
        tf24_deck_set_targets(deck, target, target + 20);
        set_option(TF24_OPTION_OPS, round % 3 ? 15 : 1 + (int64_t)random_below(15));
        set_option(TF24_OPTION_NO_FRACTIONS, random_below(3) > 0);
        set_option(TF24_OPTION_NO_NEGATIVES, random_below(2) == 0);
        set_option(TF24_OPTION_SUBSET, random_below(2) == 0);
        expect_census_of_plain_search(round, true);
    }
}

/* The sweep knows no bound and no negative card, and keeps the kind of a card in one byte. */
Test(decks, the_search_takes_the_decks_that_the_sweep_cannot)
{
    static const struct {
        size_t size;
        int32_t first, last;
        int64_t max;
    } decks[] = {{4, 1, 6, 20}, {3, -2, 4, 0}, {2, 1, 260, 0}};
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    tf24_deck_set_targets(deck, 1, 20);
    for (unsigned i = 0; i < COUNT_OF(decks); i++) {
        tf24_deck_set_size(deck, decks[i].size);
        tf24_deck_set_numbers(deck, decks[i].first, decks[i].last);
        set_option(TF24_OPTION_MAX, decks[i].max);
        expect_census_of_plain_search(i, false);
    }
}

/* Steps on such cards pass the sweep's ceiling, so the search must settle what it misses. */
Test(decks, a_sweep_that_is_not_complete_leaves_the_rest_to_the_search)
{
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    tf24_deck_set_numbers(deck, 20000, 20005);
    tf24_deck_set_targets(deck, 1, 20);
    cr_assert_eq(census(false).solvable_hands, 462);
}

/* With so little memory the sweep keeps few of its lists, or none. */
Test(decks, less_memory_changes_no_census)
{
    use_countdown();
    tf24_deck_set_size(deck, 5);
    tf24_deck_set_targets(deck, 100, 131);
    const tf24_tally whole = census(false);
    for (int64_t bytes = 40000; bytes < 3000000; bytes *= 4) {
        set_option(TF24_OPTION_MEMORY, bytes);
        const tf24_tally tally = census(false);
        cr_assert_arr_eq(&tally, &whole, sizeof whole);
        cr_assert(methods_run & METHOD_SWEEP);
    }
}

/* An excluded hand, even one that the deck cannot deal, makes the shuffle remember every draw. */
static void expect_same_deal_when_remembering(void)
{
    static char forgetful[MOST_DEALT][PUZZLE_BYTES];
    tf24_deck_set_size(deck, 3);
    tf24_deck_set_numbers(deck, 1, 20);
    tf24_deck_set_targets(deck, 1, 30);
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 6, MOST_DEALT), TF24_OK);
    memcpy(forgetful, dealt, sizeof dealt);
    set_hand("77 78 79");
    cr_assert_eq(tf24_deck_exclude_hand(deck, solver), TF24_OK);
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 6, MOST_DEALT), TF24_OK);
    cr_assert_arr_eq(forgetful, dealt, sizeof dealt);
}

Test(decks, forgetting_draws_changes_no_deal)
{
    expect_same_deal_when_remembering();
}

Test(decks, forgetting_draws_changes_no_deal_of_sequences)
{
    set_option(TF24_OPTION_ORDERED, true);
    expect_same_deal_when_remembering();
}

static void expect_answers_of_solver(tf24_dealer *dealer, tf24_style style)
{
    const char *text = NULL;
    cr_assert_eq(tf24_dealer_solution(dealer, solver, style, &text), TF24_OK);
    char *given = strdup(text ? text : "none");
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    cr_assert_eq(tf24_find(solver, &verdict, &solution), TF24_OK);
    text = "none";
    cr_assert(verdict == TF24_NO || tf24_format(solver, solution, style, &text) == TF24_OK);
    cr_assert_str_eq(given, text);
    free(given);
}

/* The nearest value is no solution, and a second style must not get the first one's text. */
Test(decks, a_dealer_solves_as_the_solver_would)
{
    set_option(TF24_OPTION_CLOSEST, true);
    tf24_deck_set_targets(deck, 24, 25);
    for (tf24_wanted wanted = 0; wanted <= TF24_WANT_MIXED; wanted++) {
        tf24_dealer *dealer = NULL;
        cr_assert_eq(tf24_dealer_new(solver, deck, wanted, 8, &dealer), TF24_OK);
        for (size_t i = 0; i < 100; i++) {
            cr_assert_eq(tf24_dealer_next(dealer, solver), TF24_OK);
            expect_answers_of_solver(dealer, i % 5 == 4 ? TF24_STYLE_LATEX : TF24_STYLE_STEPS);
        }
        tf24_dealer_free(dealer);
    }
}

/* The dealer keeps the target that it began with, and a cancelled call loses no puzzle. */
Test(decks, a_dealer_gives_the_puzzles_of_a_deal_one_at_a_time)
{
    tf24_dealer *dealer = NULL;
    cr_assert_eq(deal(TF24_WANT_UNSOLVABLE, 5, 458), TF24_OK);
    cr_assert_eq(tf24_dealer_new(solver, deck, TF24_WANT_UNSOLVABLE, 5, &dealer), TF24_OK);
    cr_assert_eq(tf24_set_target_text(solver, "7"), TF24_OK);
    tf24_cancel(solver);
    cr_assert_eq(tf24_dealer_next(dealer, solver), TF24_ERROR_CANCELLED);
    for (size_t i = 0; i < 458; i++) {
        cr_assert_eq(tf24_dealer_next(dealer, solver), TF24_OK);
        keep_puzzle(NULL, solver);
        cr_assert_str_eq(dealt[458 + i], dealt[i]);
    }
    for (int again = 0; again < 2; again++)
        cr_assert(tf24_dealer_next(dealer, solver) == TF24_ERROR_EXHAUSTED &&
                  tf24_hand_size(solver) == 0);
    tf24_dealer_free(dealer);
    cr_assert(tf24_dealer_new(solver, deck, (tf24_wanted)99, 5, &dealer) == TF24_ERROR_ARGUMENT &&
              !dealer);
}

static tf24_error need_most_memory(void *context, unsigned thread, size_t item)
{
    const struct pool *pool = context;
    if (item % 50 == 7 && pool->threads[thread].settings.memory < TF24_DEFAULT_MEMORY)
        return TF24_ERROR_MEMORY;
    rows[item].hands++;
    return TF24_OK;
}

Test(decks, what_a_share_of_the_memory_cannot_do_is_done_alone)
{
    struct pool pool = {0};
    cr_assert(!pool_init(&pool, &solver->settings, tf24_target(solver), 4) && pool.size == 3);
    cr_assert_eq(pool_run(&pool, &solver->settings, MOST_ROWS, need_most_memory, &pool), TF24_OK);
    for (size_t i = 0; i < MOST_ROWS; i++)
        cr_assert_eq(rows[i].hands, 1);
    pool_free(&pool);
}

static int compare_puzzles(const void *first, const void *second)
{
    return strcmp(first, second);
}

Test(decks, a_deal_runs_out_after_every_puzzle_once)
{
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 1, 1363), TF24_ERROR_EXHAUSTED);
    cr_assert_str_eq(tf24_message(solver), "there are only 1362 such puzzles");
    qsort(dealt, dealt_count, sizeof *dealt, compare_puzzles);
    for (size_t i = 0; i < dealt_count; i++)
        cr_assert(verdict_of(dealt[i]) == TF24_YES &&
                  (i == 0 || strcmp(dealt[i - 1], dealt[i]) != 0));
    cr_assert_eq(deal(TF24_WANT_UNSOLVABLE, 1, 458), TF24_OK);
    for (size_t i = 0; i < dealt_count; i++)
        cr_assert_eq(verdict_of(dealt[i]), TF24_NO);
}

Test(decks, levels_are_thirds_in_order_of_score)
{
    double highest_before = 0;
    for (unsigned step = 0; step < 3; step++) {
        cr_assert_eq(deal((tf24_wanted)(TF24_WANT_EASY + step), 2, MOST_DEALT),
                     TF24_ERROR_EXHAUSTED);
        cr_assert_eq(dealt_count, 454);
        double highest = 0;
        for (size_t i = 0; i < dealt_count; i++) {
            tf24_level level = TF24_UNRATED;
            double score = 0;
            set_hand(dealt[i]);
            cr_assert(!tf24_rate(solver, &level, &score) && level == TF24_EASY + step);
            cr_assert_gt(score, highest_before);
            highest = LARGER(highest, score);
        }
        highest_before = highest;
    }
}

static tf24_level level_of_hand(const char *hand)
{
    tf24_level level = TF24_EASY;
    double score = 0;
    set_hand(hand);
    tf24_rate(solver, &level, &score);
    return level;
}

Test(decks, ratings_that_any_player_would_give)
{
    cr_assert_eq(level_of_hand("1 1 4 6"), TF24_EASY);
    cr_assert_eq(level_of_hand("6 6 6 6"), TF24_EASY);
    cr_assert_eq(level_of_hand("3 3 8 8"), TF24_HARD);
    cr_assert_eq(level_of_hand("1 5 5 5"), TF24_HARD);
    cr_assert_eq(level_of_hand("1 1 1 1"), TF24_UNSOLVABLE);
    cr_assert_eq(level_of_hand("1 2 3 4 5 6 7"), TF24_UNRATED);
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    cr_assert_eq(level_of_hand("3 3 8 8"), TF24_UNSOLVABLE);
    set_option(TF24_OPTION_SUBSET, true);
    cr_assert_neq(level_of_hand("24 7"), TF24_UNSOLVABLE);
}

Test(decks, excluded_puzzles_never_come)
{
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 3, 1000), TF24_OK);
    for (size_t i = 0; i < dealt_count; i++) {
        set_hand(dealt[i]);
        cr_assert_eq(tf24_deck_exclude(deck, solver), TF24_OK);
    }
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 3, 1000), TF24_ERROR_EXHAUSTED);
    cr_assert_eq(dealt_count, 362);
    tf24_deck_set_targets(deck, 25, 25);
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 3, 1000), TF24_OK);
}

Test(decks, hopeless_and_forbidden_deals_end)
{
    tf24_deck_set_numbers(deck, 1000000, 2000000000);
    tf24_deck_set_size(deck, 2);
    cr_assert_eq(tf24_set_target_text(solver, "1/3000000001"), TF24_OK);
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 4, 1), TF24_ERROR_SCARCE);
    tf24_deck_set_size(deck, 7);
    cr_assert_eq(deal(TF24_WANT_HARD, 4, 1), TF24_ERROR_LIMIT);
    cr_assert_eq(tf24_census(solver, deck, false, keep_row, NULL), TF24_ERROR_LIMIT);
    use_countdown();
    tf24_deck_set_targets(deck, -1, 5);
    cr_assert_eq(deal(TF24_WANT_SOLVABLE, 4, 1), TF24_ERROR_RULES);
    tf24_deck_set_targets(deck, 0, 100000);
    cr_assert_eq(tf24_census(solver, deck, false, keep_row, NULL), TF24_ERROR_LIMIT);
}

Test(decks, targets_can_be_read_back)
{
    int32_t first = 0;
    int32_t last = 0;
    cr_assert_not(tf24_deck_get_targets(deck, &first, &last));
    cr_assert_eq(tf24_deck_set_targets(deck, -3, 7), TF24_OK);
    cr_assert(tf24_deck_get_targets(deck, &first, &last));
    cr_assert(first == -3 && last == 7);

    tf24_deck *tiles = tf24_deck_new(TF24_DECK_COUNTDOWN);
    tf24_deck_set_usual_targets(tiles);
    cr_assert(tf24_deck_get_targets(tiles, &first, &last));
    cr_assert(first == 100 && last == 999, "%d..%d", first, last);
    tf24_deck_free(tiles);
}
