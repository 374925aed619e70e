#include "lib/deck/deck.h"

struct card_counts deck_card_counts(const tf24_deck *deck, const struct rules *rules)
{
    struct card_counts counts = {.size = deck->size,
                                 .targets = deck->targets,
                                 .large = deck->large,
                                 .numbers = deck->numbers};
    card_counts_fill(&counts, deck->kind, rules);
    return counts;
}

tf24_error deck_open(struct card_counts *counts, const tf24_deck *deck, struct puzzle *puzzle,
                     const struct rules *rules, struct message *message)
{
    *counts = deck_card_counts(deck, rules);
    if (deck->large.is_set && (deck->kind != TF24_DECK_COUNTDOWN || deck->numbers.is_set ||
                               (size_t)deck->large.first > deck->size))
        return error_say(message, TF24_ERROR_ARGUMENT,
                         "large tiles are Countdown's, and cannot be more than the hand");
    struct hand lowest;
    card_counts_first_hand(counts, &lowest, deck->size);
    card_counts_set_puzzle(counts, &lowest, 0, puzzle);
    return puzzle_check(puzzle, rules, message);
}

struct keys puzzle_keys(const struct puzzle *puzzle)
{
    uint64_t hand = 0;
    uint64_t order = 0;
    for (size_t i = 0; i < puzzle->size; i++) {
        hand += rational_hash(puzzle->cards[i].value);
        order = order * GOLDEN_RATIO_64 + hand;
    }
    const uint64_t whole = hand + scramble(~rational_hash(puzzle_target(puzzle)));
    return (struct keys){LARGER(hand, 1), LARGER(whole, 1), LARGER(whole + order, 1)};
}
