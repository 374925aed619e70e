/* A deck as kinds of card and a range of targets, and the puzzles that it can give. */
#pragma once

#include "lib/game/puzzle.h"

enum { MOST_LISTED_KINDS = 14, MOST_LISTED_CARDS = 52, LARGE_TILES = 4 };

struct range {
    bool is_set;
    int32_t first;
    int32_t last;
};

struct supply {
    size_t size;          /* of a hand */
    struct range targets; /* if not set, a puzzle keeps its usual target */
    bool is_ordered;      /* hands are sequences */
    struct range large;   /* if set, how many tiles of a hand are above ten */
    uint64_t kinds;
    struct range endless; /* if set, the kinds; otherwise they are listed below, rising */
    int32_t values[MOST_LISTED_KINDS];
    unsigned copies[MOST_LISTED_KINDS];
};

struct hand {
    size_t size;
    uint32_t kinds[TF24_MAX_NUMBERS]; /* sorted, unless hands are sequences */
};

/* Lists the cards, given zeros and the two ranges and the size. */
void supply_fill(struct supply *supply, tf24_deck_kind kind, const struct rules *rules);

int32_t supply_value(const struct supply *supply, uint32_t kind);

/* Hands come in dictionary order. After the last, this returns false. */
void supply_first_hand(const struct supply *supply, struct hand *hand, size_t size);
bool supply_next_hand(const struct supply *supply, struct hand *hand);

/* The same for the hands that are dealt: with the right number of large tiles, and in each order.
 */
void supply_first_dealt_hand(const struct supply *supply, struct hand *hand);
bool supply_next_dealt_hand(const struct supply *supply, struct hand *hand);
bool supply_deals_hand(const struct supply *supply, const struct hand *hand);

/* Exact up to 2^53. */
double supply_count_hands(const struct supply *supply, size_t size);

/* The ways to deal the hand: as a set of real cards, or as a sequence from an endless range. */
uint64_t supply_count_deals(const struct supply *supply, const struct hand *hand);

bool supply_holds(const struct supply *supply, const struct puzzle *puzzle);

void supply_pose(const struct supply *supply, const struct hand *hand, uint64_t target_index,
                 struct puzzle *puzzle);

static inline uint64_t range_length(struct range range)
{
    return range.is_set ? (uint64_t)((int64_t)range.last - range.first) + 1 : 1;
}

static inline int32_t range_at(struct range range, uint64_t index)
{
    return (int32_t)(range.first + (int64_t)index);
}
