#include "lib/deck/deck.h"

tf24_error deck_open(struct supply *supply, const tf24_deck *deck, struct puzzle *puzzle,
                     const struct rules *rules, struct buffer *message)
{
    *supply =
        (struct supply){.size = deck->size, .targets = deck->targets, .endless = deck->numbers};
    supply_fill(supply, deck->kind, rules);
    struct hand lowest;
    supply_first_hand(supply, &lowest, deck->size);
    supply_pose(supply, &lowest, 0, puzzle);
    return puzzle_check(puzzle, rules, message);
}

uint64_t puzzle_key(const struct puzzle *puzzle)
{
    uint64_t key = scramble(~rational_hash(puzzle_target(puzzle)));
    for (size_t i = 0; i < puzzle->size; i++)
        key += rational_hash(puzzle->cards[i].value);
    return key != 0 ? key : 1;
}
