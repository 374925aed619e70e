/* Matches the numbers of an expression to those at hand, in every way that its text allows. */
#pragma once

#include "lib/check/evaluate.h"
#include "lib/game/numeral.h"
#include "lib/game/puzzle.h"

enum { MOST_IN_STOCK = 64, NO_CARD = UINT8_MAX };

/* A card, or the result of an earlier step. */
struct stock_item {
    mpq_srcptr value;
    bool is_card;      /* and so may be joined, or take a point */
    struct span above; /* if it was written as a fraction; otherwise empty */
    struct span below;
};

/* The first and the last card that an item stands for, where their order is kept. */
struct extent {
    uint8_t first;
    uint8_t last;
};

/* A set of items has a bit for each. */
struct stock {
    size_t count;
    size_t cards; /* the first items */
    struct stock_item items[MOST_IN_STOCK];
};

/* Told the items used once the evaluator has a reading. Returns whether to try further ones. */
typedef bool reading_visitor(void *context, uint64_t used);

struct matcher {
    struct evaluator *evaluator;
    const struct stock *stock;
    const struct rules *rules;
    bool may_negate;
    reading_visitor *visit;
    void *context;
    const struct extent *extents; /* of the items */
    struct extent covered;        /* by the reading so far; `first` is NO_CARD before any */
    unsigned numerals;            /* in it, that are more than a card */

    /* The furthest point at which a reading failed; zeros at first. */
    size_t stuck_at;
    bool stuck_on_sign;
    bool stuck_on_used;
    bool stuck_on_order;
};

void stock_fill(struct stock *stock, const struct puzzle *puzzle);
void extents_of_cards(struct extent *extents);

/* Returns false if the visitor has ended it. */
bool readings_visit(struct matcher *matcher, uint64_t used);

/* An instruction that the rules forbid however the numbers are read, or NULL. */
const struct instruction *readings_find_forbidden(const struct matcher *matcher);

/* Why there was no reading. */
void readings_explain(const struct matcher *matcher, struct buffer *message);
