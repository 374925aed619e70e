#include "lib/deck/deck.h"

#include "lib/solver.h"

#include <stdlib.h>

enum { CARDS_IN_HAND = 4, TILES_IN_HAND = 6 };

tf24_deck *tf24_deck_new(tf24_deck_kind kind)
{
    tf24_deck *deck = (unsigned)kind <= TF24_DECK_COUNTDOWN ? calloc(1, sizeof *deck) : NULL;
    if (deck) {
        deck->kind = kind;
        deck->size = kind == TF24_DECK_CARDS ? CARDS_IN_HAND : TILES_IN_HAND;
    }
    return deck;
}

void tf24_deck_free(tf24_deck *deck)
{
    if (deck)
        key_set_free(&deck->excluded);
    free(deck);
}

tf24_error tf24_deck_set_size(tf24_deck *deck, size_t size)
{
    if (size < TF24_MIN_NUMBERS || size > TF24_MAX_NUMBERS)
        return TF24_ERROR_LIMIT;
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

tf24_error tf24_deck_set_numbers(tf24_deck *deck, int32_t first, int32_t last)
{
    return set_range(&deck->numbers, first, last);
}

tf24_error tf24_deck_set_targets(tf24_deck *deck, int32_t first, int32_t last)
{
    return set_range(&deck->targets, first, last);
}

uint64_t puzzle_key(const struct puzzle *puzzle)
{
    uint64_t key = scramble(~rational_hash(puzzle_target(puzzle)));
    for (size_t i = 0; i < puzzle->size; i++)
        key += rational_hash(puzzle->cards[i].value);
    return key != 0 ? key : 1;
}

tf24_error tf24_deck_exclude(tf24_deck *deck, tf24_solver *solver)
{
    if (solver->puzzle.size == 0)
        return solver_check_puzzle(solver);
    if (!key_set_reserve(&deck->excluded, 1))
        return solver_stop(solver, TF24_ERROR_MEMORY);
    key_set_add(&deck->excluded, puzzle_key(&solver->puzzle));
    return TF24_OK;
}
