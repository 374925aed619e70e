/* Every puzzle of a deck once, in an order that follows from the seed alone.
 *
 * Puzzles are drawn as from a real deck, and repeats are passed over. Once nearly all draws are
 * repeats, what is left is listed and drawn from evenly. Released seeds depend on every detail. */
#pragma once

#include "lib/deck/deck.h"

struct candidate {
    struct hand hand;
    uint32_t target_index;
    bool follows_excluded; /* which may well have been wanted */
};

enum { DRAWN_AT_ONCE = 32 };

struct shuffle {
    const tf24_deck *deck;
    const struct supply *supply;
    struct puzzle *scratch;
    uint64_t random_state;
    struct key_set drawn;
    size_t unread; /* of the latest draws */
    struct candidate draws[DRAWN_AT_ONCE];
    struct keys keys[DRAWN_AT_ONCE];
    size_t repeats;        /* in a row */
    size_t excluded_hands; /* likewise */
    bool is_listed;
    struct buffer listed; /* of candidates */
};

/* TF24_ERROR_EXHAUSTED follows the last one. */
tf24_error shuffle_next(struct shuffle *shuffle, struct candidate *candidate);
void shuffle_free(struct shuffle *shuffle);
