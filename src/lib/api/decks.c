/* Decks, dealing and the census. */
#include "lib/api/solver.h"
#include "lib/deck/census.h"
#include "lib/deck/deal.h"
#include "lib/deck/examine.h"

#include <stdlib.h>

static const tf24_deck new_decks[] = {
    [TF24_DECK_CARDS] = {TF24_DECK_CARDS, .size = CLASSIC_SIZE},
    [TF24_DECK_COUNTDOWN] = {TF24_DECK_COUNTDOWN, .size = 6, .usual_targets = {true, 100, 999}},
    [TF24_DECK_KRYPTO] = {TF24_DECK_CARDS, .size = 5, .numbers = {true, 1, 25},
                          .usual_targets = {true, 1, 25}}};

tf24_deck_kind tf24_preset_deck(tf24_preset preset)
{
    return preset == TF24_PRESET_COUNTDOWN ? TF24_DECK_COUNTDOWN
           : preset == TF24_PRESET_KRYPTO  ? TF24_DECK_KRYPTO
                                           : TF24_DECK_CARDS;
}

tf24_deck *tf24_deck_new(tf24_deck_kind kind)
{
    tf24_deck *deck = (size_t)kind < COUNT_OF(new_decks) ? malloc(sizeof *deck) : NULL;
    if (deck)
        *deck = new_decks[kind];
    return deck;
}

void tf24_deck_free(tf24_deck *deck)
{
    if (deck) {
        key_set_free(&deck->excluded);
        key_set_free(&deck->excluded_hands);
    }
    free(deck);
}

tf24_error tf24_deck_set_size(tf24_deck *deck, size_t size)
{
    if (size < TF24_MIN_NUMBERS || size > TF24_MAX_NUMBERS)
        return TF24_ERROR_HAND_SIZE;
    deck->size = size;
    return TF24_OK;
}

static tf24_error set_range(struct range *range, int32_t first, int32_t last)
{
    if (first > last)
        return TF24_ERROR_ARGUMENT;
    *range = (struct range){true, first, last};
    return TF24_OK;
}

tf24_error tf24_deck_set_large(tf24_deck *deck, size_t tiles)
{
    return tiles > LARGE_TILES ? TF24_ERROR_LIMIT
                               : set_range(&deck->large, (int32_t)tiles, (int32_t)tiles);
}

tf24_error tf24_deck_set_numbers(tf24_deck *deck, int32_t first, int32_t last)
{
    return set_range(&deck->numbers, first, last);
}

tf24_error tf24_deck_set_targets(tf24_deck *deck, int32_t first, int32_t last)
{
    return set_range(&deck->targets, first, last);
}

void tf24_deck_set_usual_targets(tf24_deck *deck)
{
    deck->targets = deck->usual_targets;
}

size_t tf24_deck_get_size(const tf24_deck *deck)
{
    return deck->size;
}

bool tf24_deck_get_targets(const tf24_deck *deck, int32_t *first, int32_t *last)
{
    *first = deck->targets.first;
    *last = deck->targets.last;
    return deck->targets.is_set;
}

/* Such a hand would exclude nothing, and a test set would leak into training. */
static bool may_end_in_target(const tf24_deck *deck, const struct puzzle *puzzle)
{
    if (puzzle->has_own_target || puzzle->size != deck->size + 1)
        return false;
    const mpq_srcptr last = puzzle->cards[deck->size].value;
    return deck->targets.is_set ? range_holds(deck->targets, last)
                                : mpq_equal(last, puzzle->usual_target);
}

static tf24_error exclude(const tf24_deck *deck, struct key_set *excluded, uint64_t key,
                          tf24_solver *solver)
{
    if (solver->puzzle.size == 0)
        return solver_fail(solver, solver_check_puzzle(solver));
    if (may_end_in_target(deck, &solver->puzzle))
        return solver_fail(
            solver,
            error_say(&solver->message, TF24_ERROR_AMBIGUOUS,
                      "a hand to exclude has %s numbers, and its last, %s, could be its target",
                      AS_COUNT(deck->size + 1), AS_NUMBER(solver->puzzle.cards[deck->size].value)));
    if (!key_set_reserve(excluded, 1))
        return solver_fail(solver, TF24_ERROR_MEMORY);
    key_set_add(excluded, key);
    return TF24_OK;
}

tf24_error tf24_deck_exclude(tf24_deck *deck, tf24_solver *solver)
{
    return exclude(deck, &deck->excluded, puzzle_keys(&solver->puzzle).puzzle, solver);
}

tf24_error tf24_deck_exclude_hand(tf24_deck *deck, tf24_solver *solver)
{
    return exclude(deck, &deck->excluded_hands, puzzle_keys(&solver->puzzle).hand, solver);
}

tf24_error tf24_deck_exclude_as_given(tf24_deck *deck, tf24_solver *solver)
{
    return deck->targets.is_set && !solver->puzzle.has_own_target
               ? tf24_deck_exclude_hand(deck, solver)
               : tf24_deck_exclude(deck, solver);
}

bool tf24_deck_holds(const tf24_deck *deck, const tf24_solver *solver)
{
    const struct card_counts counts = deck_card_counts(deck, &solver->settings.rules);
    return card_counts_holds(&counts, &solver->puzzle);
}

tf24_error tf24_dealer_new(tf24_solver *solver, const tf24_deck *deck, tf24_wanted wanted,
                           uint64_t seed, tf24_dealer **dealer)
{
    *dealer = calloc(1, sizeof **dealer);
    const tf24_error error = !*dealer ? TF24_ERROR_MEMORY
                                      : dealer_open(*dealer, deck, wanted, seed, &solver->settings,
                                                    solver->puzzle.usual_target, &solver->message);
    if (error) {
        tf24_dealer_free(*dealer);
        *dealer = NULL;
    }
    return solver_return(solver, error);
}

void tf24_dealer_free(tf24_dealer *dealer)
{
    if (dealer)
        dealer_close(dealer);
    free(dealer);
}

tf24_error tf24_dealer_next(tf24_dealer *dealer, tf24_solver *solver)
{
    puzzle_clear_hand(&solver->puzzle);
    engine_restart_clock(solver->engine);
    return solver_return(solver,
                         dealer_next(dealer, &solver->puzzle, &solver->settings, &solver->message));
}

tf24_error tf24_dealer_solution(tf24_dealer *dealer, tf24_solver *solver, tf24_style style,
                                const char **text)
{
    *text = NULL;
    if ((unsigned)style > TF24_STYLE_PRETTY)
        return solver_fail(solver,
                           error_say(&solver->message, TF24_ERROR_ARGUMENT, "no such style"));
    if (recall_solution(dealer, style, text))
        return solver_return(solver, dealer->latest.error);
    if (solver->puzzle.size == 0)
        return solver_fail(solver, solver_check_puzzle(solver));
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    const tf24_error error = engine_find(solver->engine, &solver->puzzle, &verdict, &solution);
    return verdict == TF24_YES ? tf24_format(solver, solution, style, text)
                               : solver_return(solver, error);
}

tf24_error tf24_deal(tf24_solver *solver, const tf24_deck *deck, tf24_wanted wanted, uint64_t seed,
                     uint64_t count, tf24_deal_callback *callback, void *context)
{
    tf24_dealer *dealer = NULL;
    tf24_error error = tf24_dealer_new(solver, deck, wanted, seed, &dealer);
    while (dealer && dealer->dealt < count) {
        dealer->pool.share_done = (double)dealer->dealt / (double)count;
        error = tf24_dealer_next(dealer, solver);
        if (error || !callback(context, solver))
            break;
    }
    tf24_dealer_free(dealer);
    return error;
}

tf24_error tf24_census(tf24_solver *solver, const tf24_deck *deck, bool count_solutions,
                       tf24_tally_callback *callback, void *context)
{
    const struct census_request request = {deck, count_solutions, callback, context};
    return solver_return(
        solver, census_take(&request, &solver->puzzle, &solver->settings, &solver->message));
}
