/* What the files of the search share. search.c explains how the pieces fit. */
#ifndef SEARCH_STATE_H
#define SEARCH_STATE_H

#include "base/crew.h"
#include "lib/arena.h"
#include "lib/search/modulus.h"
#include "lib/search/sieve.h"
#include "lib/settings.h"
#include "lib/trie.h"

/* Which of a goal's forms are worth keeping. */
enum keep { KEEP_FIRST, KEEP_SIMPLEST, KEEP_DISTINCT, KEEP_EVERY };

/* One way to make a value: a card, or a recorded step that joins two smaller forms. */
struct form {
    struct form *next; /* of the same goal */
    struct form *a;    /* NULL for a card */
    struct form *b;
    mpq_srcptr value;
    const struct run *run; /* for KEEP_DISTINCT; see core.h */
    struct core *core;
    uint64_t branch; /* where the search met it, which breaks ties; for a card, its index */
    enum move move;
    uint16_t effort; /* awkward steps, divisions and multiplications, by falling weight */
    uint8_t depth;
    uint8_t numbers;
};

/* Everything that a part can make, exactly and without repeats. */
struct values {
    size_t count;
    mpq_srcptr items[];
};

/* A sub-multiset of the hand. What it learns is published once and never changed. */
struct part {
    unsigned cards; /* a bit for each sorted card; among equal cards, the first ones */
    unsigned size;
    _Atomic(const struct splits *) splits;
    _Atomic(const struct values *) values;
    _Atomic(const struct residue *) residues; /* of the values */
    _Atomic(const struct table *) table;
    trie goals;                  /* those already settled */
    _Atomic uint64_t rent;       /* work spent here that a table would have saved */
    _Atomic uint64_t next_offer; /* the rent at which to consider a table again */
    atomic_bool table_claimed;
    struct form *nonzero; /* see anything.c */
};

/* A part cut in two. Side a is never the larger. */
struct split {
    struct part *a;
    struct part *b;
};

struct splits {
    mpq_srcptr height; /* exceeds every numerator and denominator that the part makes; or NULL */
    size_t count;
    struct split items[];
};

/* A value wanted from a part, while it is being searched for. */
struct goal {
    struct part *part;
    mpq_srcptr value;
    bool value_is_copied;
    struct form *forms;
    trie runs;
    uint64_t branch;
    bool has_residue;
    struct residue residue;
};

/* What one thread needs for itself. */
struct worker {
    struct search *search;
    enum keep keep;
    tf24_error error; /* once set, every function returns early and remembers nothing */
    bool modulus_failed;
    uint64_t work;
    uint64_t next_poll;
    struct arena arena;
    struct arena scratch;
    mpq_t needs[TF24_MAX_NUMBERS + 1]; /* one for each size of part, so for each level of depth */
    mpq_t spare;
};

/* The goal that the main thread began with, for helpers to share. */
struct root {
    struct part *part;
    mpq_srcptr value;
};

struct helpers {
    struct crew crew;
    struct worker *workers;
    size_t count;
    bool started;
    atomic_bool dismissed;
    atomic_size_t splits_claimed;
};

struct search {
    const struct settings *settings;
    struct rules rules; /* the caller's, or stricter ones that lose nothing */
    unsigned moves;
    struct modulus modulus;
    bool frugal; /* memory ran out once already */
    struct budget budget;
    double deadline; /* 0 until the first poll */

    size_t size;
    struct form cards[TF24_MAX_NUMBERS]; /* sorted */
    struct lane lanes[TF24_MAX_NUMBERS];
    size_t part_count;
    struct part *parts;    /* indexed so that parts subtract as their indices do */
    struct part **by_size; /* from the empty part to the whole hand */
    trie cores;

    struct root root;
    double share_done;
    struct worker main;
    struct helpers helpers;
};

static inline bool worker_is_main(const struct worker *worker)
{
    return worker == &worker->search->main;
}

#endif
