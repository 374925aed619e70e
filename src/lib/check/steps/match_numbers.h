/* Matches the numbers of an expression to those at hand, in every way that its text allows. */
#pragma once

#include "lib/check/steps/card_table.h"

/* How many of each kind of item: five bits for each, at the place of the kind's first item on the
 * table. Equal items are one kind, unless their order is kept. */
typedef uint64_t item_counts;

/* A result that a search may come back to. */
struct remembered {
    struct trie_node node;
    struct remembered *next; /* of the same value, made from other cards */
    mpq_srcptr value;
    uint64_t denominator; /* as for a table_item */
    item_counts cards;
    struct span text;     /* of the step that last made it */
    size_t time;          /* how many true steps came before that one */
    size_t operand_count; /* of those operands that were results too */
    const struct remembered *operands[TF24_MAX_NUMBERS];
    bool states_result; /* in its text */
};

/* Called while the checker's program holds a reading. Returns whether to try further ones. */
typedef bool reading_visitor(void *data);

struct matcher {
    struct checker *checker;
    const struct card_table *table;
    trie *memory; /* of remembered results, which are at hand too; NULL if none are */
    reading_visitor *visit;
    void *data;
    item_counts all;
    item_counts kinds[TF24_MAX_NUMBERS]; /* one of the kind of each item */

    /* The present reading. */
    item_counts used;
    size_t numbers;
    size_t numerals; /* of those numbers, the ones that are more than a card */
    size_t operand_count;
    const struct remembered *operands[TF24_MAX_NUMBERS];

    /* The furthest number at which a reading has failed, and why. */
    size_t stuck_at;
    const char *stuck_template;
    mpq_srcptr stuck_card; /* if it is a digit of that number that is at fault; otherwise NULL */
};

/* Visits the readings of the checker's program, and returns a fault if there is none. The caller
 * sets the members up to `data`. */
struct fault matcher_visit(struct matcher *matcher);

/* The same items, as a bit for each. */
unsigned matcher_items(const struct matcher *matcher, item_counts counts);

/* The first remembered result of that value, or NULL. */
struct remembered *memory_find(trie *memory, mpq_srcptr value);

enum { BITS_OF_COUNT = 5 };

/* Whether `more` can be added to `counts` without passing `all`. */
static inline bool counts_fit(item_counts counts, item_counts more, item_counts all)
{
    const item_counts guards = UINT64_C(0x842108421084210); /* the top bit of each count */
    return ((((all - counts) | guards) - more) & guards) == guards;
}
