/* What puzzles are made from, as the caller describes it. */
#pragma once

#include "base/key_set.h"
#include "lib/game/supply.h"

struct tf24_deck {
    tf24_deck_kind kind;
    size_t size;
    struct range numbers;
    struct range targets;
    struct key_set excluded;
};

/* Gives the puzzle the deck's lowest hand and target, and fails if the rules forbid those. */
tf24_error deck_open(struct supply *supply, const tf24_deck *deck, struct puzzle *puzzle,
                     const struct rules *rules, struct buffer *message);

/* A fingerprint that ignores the order of the cards. Two puzzles that shared one by chance, about
 * once in 2^64 pairs, would count as the same: one would be left out, and none repeated. */
uint64_t puzzle_key(const struct puzzle *puzzle);
