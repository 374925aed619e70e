/* A deck as kinds of card, and the hands that it can give. */
#ifndef DECK_SUPPLY_H
#define DECK_SUPPLY_H

#include "lib/deck/deck.h"

enum { MOST_LISTED_KINDS = 14, MOST_LISTED_CARDS = 52 };

struct supply {
    uint64_t kinds;
    struct range endless; /* if set, the kinds; otherwise they are listed below, rising */
    int32_t values[MOST_LISTED_KINDS];
    unsigned copies[MOST_LISTED_KINDS];
};

struct hand {
    size_t size;
    uint32_t kinds[TF24_MAX_NUMBERS]; /* sorted */
};

/* Fails if the solver's rules forbid some of the deck's numbers or targets. */
tf24_error supply_init(struct supply *supply, const tf24_deck *deck, tf24_solver *solver);

int32_t supply_value(const struct supply *supply, uint32_t kind);

/* Hands come in dictionary order. After the last, this returns false. */
void supply_first_hand(const struct supply *supply, struct hand *hand, size_t size);
bool supply_next_hand(const struct supply *supply, struct hand *hand);

/* Exact up to 2^53. */
double supply_count_hands(const struct supply *supply, size_t size);

/* The ways to deal the hand: as a set of real cards, or as a sequence from an endless range. */
uint64_t supply_count_deals(const struct supply *supply, const struct hand *hand);

/* Gives the solver the hand, with the target of that index if the deck has a range of them. */
void supply_pose(const struct supply *supply, const struct hand *hand, struct range targets,
                 uint64_t target_index, tf24_solver *solver);

#endif
