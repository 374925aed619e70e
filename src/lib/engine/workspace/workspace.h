/* A question, the plan for it, and what its threads share while they work on it. */
#pragma once

#include "base/trie.h"
#include "lib/engine/workspace/thread.h"
#include "lib/game/expression.h"

struct question {
    mpq_srcptr cards[TF24_MAX_NUMBERS]; /* as puzzle_arrange_cards has them */
    unsigned results;                   /* a bit for each that is no card */
    unsigned barren_sets; /* of a small hand: a bit for each that is known to be in no solution */
    size_t size;
    mpq_srcptr target;
    enum keep keep;
    bool is_unseen; /* only the number of solutions matters, or whether there is one */
    bool closest;   /* if the target is out of reach, find the nearest value */
};

/* Where all steps are sums, or all are products, a chain of them can make whatever a tree can. */
enum cuts_tried { CUTS_ALL, CUTS_OF_ONE_CARD, CUTS_OF_FIRST_CARD };

/* What the gate has chosen. Zeros and the rules make the plain search. */
struct plan {
    struct rules rules; /* the caller's, or stricter ones that lose nothing */
    unsigned largest_sieved_part;
    bool uses_residue_tables; /* for the parts above that */
    bool uses_heights;
    bool uses_floors;
    bool uses_intervals;
    bool uses_centroids;
    enum cuts_tried cuts;
    bool tries_swallowing; /* as it changes which solution comes first, the plain search does too */
    bool tries_neighbours; /* of the target, before a search for the nearest value */
    bool uses_threads;
};

struct workspace {
    struct plan plan;
    unsigned moves;
    struct limits limits;
    struct thread main;
    const struct question *question;
    size_t size;
    struct expression cards[TF24_MAX_NUMBERS];
    struct wrapped wrapped_cards[TF24_MAX_NUMBERS];
    size_t part_count;
    struct part *parts;    /* indexed so that parts subtract as their indices do */
    struct part **by_size; /* from the empty part to the whole hand */
    const struct modulus *modulus;
    trie canonicals;
};
