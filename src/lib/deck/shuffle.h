/* Every puzzle of a deck once, in an order that follows from the seed alone.
 *
 * Puzzles are drawn as from a real deck, and repeats are passed over. Once nearly all draws are
 * repeats, what is left is listed and drawn from evenly. Released seeds depend on every detail.
 *
 * While less than an eighth of a deck can have been drawn, so many repeats in a row are far less
 * likely than a clash of fingerprints. Until then only the puzzles that are kept need remembering.
 */
#pragma once

#include "lib/deck/deck.h"

struct candidate {
    struct hand hand;
    uint32_t target_index;
    bool follows_excluded; /* an excluded puzzle, perhaps a wanted one, was drawn just before */
    bool may_be_repeat;    /* until shuffle_keep has seen it */
};

enum { DRAWN_AT_ONCE = 32 };

struct shuffle {
    const tf24_deck *deck;
    const struct card_counts *counts;
    struct puzzle *scratch;
    uint64_t seed;
    size_t memory;
    uint64_t random_state;
    uint64_t draws_taken;
    uint64_t most_forgotten_draws; /* 0 once all are remembered */
    struct key_set drawn;
    size_t unread; /* of the latest draws */
    struct candidate draws[DRAWN_AT_ONCE];
    size_t repeats;        /* in a row */
    size_t excluded_hands; /* likewise */
    bool is_listed;
    struct buffer listed; /* of candidates */
};

/* To initialise, zero the struct, set the members up to `memory`, and call this. */
void shuffle_start(struct shuffle *shuffle, bool may_forget);

/* If it may forget, this comes before each batch, when all of the last one has been dealt with. */
bool shuffle_prepare(struct shuffle *shuffle, size_t candidates);

/* Remembers a candidate that is wanted, and says if it is new. False when memory is short. */
bool shuffle_keep(struct shuffle *shuffle, uint64_t key, bool *is_new);
uint64_t shuffle_key(const struct shuffle *shuffle, const struct puzzle *puzzle);

/* Starts to fetch the memory that keeping the key will need. */
static inline void shuffle_prefetch(const struct shuffle *shuffle, uint64_t key)
{
    if (shuffle->drawn.slots)
        __builtin_prefetch(&shuffle->drawn.slots[key & (shuffle->drawn.capacity - 1)]);
}

/* TF24_ERROR_EXHAUSTED follows the last one. */
tf24_error shuffle_next(struct shuffle *shuffle, struct candidate *candidate);
void shuffle_free(struct shuffle *shuffle);
