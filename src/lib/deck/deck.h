/* What puzzles are made from, as the caller describes it. */
#pragma once

#include "base/key_set.h"
#include "lib/game/card_counts.h"

struct tf24_deck {
    tf24_deck_kind kind;
    size_t size;
    struct range numbers;
    struct range targets;
    struct range usual_targets;
    struct range large;
    struct key_set excluded;
    struct key_set excluded_hands;
};

struct card_counts deck_card_counts(const tf24_deck *deck, const struct rules *rules);

/* Gives the puzzle the deck's lowest hand and target, and fails if the rules forbid those. */
tf24_error deck_open(struct card_counts *counts, const tf24_deck *deck, struct puzzle *puzzle,
                     const struct rules *rules, struct message *message);

/* Fingerprints that ignore the order of the cards. Two puzzles that shared one by chance, about
 * once in 2^64 pairs, would count as the same: one would be left out, and none repeated. */
struct keys {
    uint64_t hand;
    uint64_t puzzle;
    uint64_t sequence; /* this one does depend on the order */
};

struct keys puzzle_keys(const struct puzzle *puzzle);
