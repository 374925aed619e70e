/* A deck as kinds of card and a range of targets, and the puzzles that it can give. */
#pragma once

#include "lib/game/puzzle.h"
#include "lib/game/range.h"

enum { MOST_LISTED_KINDS = 14, MOST_LISTED_CARDS = 52, LARGE_TILES = 4 };

struct card_counts {
    size_t size;          /* of a hand */
    struct range targets; /* if not set, a puzzle keeps its usual target */
    bool is_ordered;      /* hands are sequences */
    struct range large;   /* if set, how many tiles of a hand are above ten */
    uint64_t kinds;
    struct range numbers; /* if set, these are the kinds, without limit; else they are below */
    int32_t values[MOST_LISTED_KINDS];
    unsigned copies[MOST_LISTED_KINDS];
};

struct hand {
    size_t size;
    uint32_t kinds[TF24_MAX_NUMBERS]; /* sorted, unless hands are sequences */
};

/* To initialise, zero the struct, set the size and the ranges, and call this. */
void card_counts_fill(struct card_counts *counts, tf24_deck_kind kind, const struct rules *rules);

int32_t card_counts_value(const struct card_counts *counts, uint32_t kind);

/* Hands come in dictionary order. After the last, this returns false. */
void card_counts_first_hand(const struct card_counts *counts, struct hand *hand, size_t size);
bool card_counts_next_hand(const struct card_counts *counts, struct hand *hand);

/* The same, but only for the hands that can be dealt. These have the right number of large tiles
 * and, if the order matters, come in every order. */
void card_counts_first_dealt_hand(const struct card_counts *counts, struct hand *hand);
bool card_counts_next_dealt_hand(const struct card_counts *counts, struct hand *hand);

/* Exact up to 2^53. */
double card_counts_total_hands(const struct card_counts *counts, size_t size);

/* The ways to deal the hand: as a set of real cards, or as a sequence from an endless range. */
uint64_t card_counts_total_deals(const struct card_counts *counts, const struct hand *hand);

bool card_counts_holds(const struct card_counts *counts, const struct puzzle *puzzle);

void card_counts_set_puzzle(const struct card_counts *counts, const struct hand *hand,
                            uint64_t target_index, struct puzzle *puzzle);
