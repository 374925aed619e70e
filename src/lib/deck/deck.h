/* What puzzles are made from, as the caller describes it. */
#ifndef DECK_DECK_H
#define DECK_DECK_H

#include "lib/key_set.h"
#include "lib/puzzle.h"

struct range {
    bool is_set;
    int32_t first;
    int32_t last;
};

struct tf24_deck {
    tf24_deck_kind kind;
    size_t size;
    struct range numbers;
    struct range targets;
    struct key_set excluded;
};

/* A fingerprint that ignores the order of the cards. Two puzzles that shared one by chance, about
 * once in 2^64 pairs, would count as the same: one would be left out, and none repeated. */
uint64_t puzzle_key(const struct puzzle *puzzle);

static inline uint64_t range_length(struct range range)
{
    return range.is_set ? (uint64_t)((int64_t)range.last - range.first) + 1 : 1;
}

static inline int32_t range_at(struct range range, uint64_t index)
{
    return (int32_t)(range.first + (int64_t)index);
}

#endif
