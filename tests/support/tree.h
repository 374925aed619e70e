/* Expressions for the tests' own use. Nothing here shares code with the library. */
#ifndef SUPPORT_TREE_H
#define SUPPORT_TREE_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>

enum { MOST_CARDS = 12, TEXT_BYTES = 2048 };

struct tree {
    char op; /* 0 for a card */
    const struct tree *left;
    const struct tree *right;
    mpq_t value;
};

/* A puzzle and its rules. Numbers are integers or fractions, as GMP reads them. */
struct game {
    size_t size;
    mpq_t cards[MOST_CARDS];
    mpq_t target;
    char ops[5];
    bool no_fractions;
    bool no_negatives;
    bool subset;
    char text[TEXT_BYTES]; /* "1 2 3 = 6" */
};

struct parsed {
    size_t count;
    struct tree nodes[2 * MOST_CARDS];
    const struct tree *root;
};

void game_init(struct game *game, const char *text);
void game_clear(struct game *game);

/* Sets the node's value from its operands. False if that is undefined or against the rules. */
bool tree_evaluate(struct tree *node, const struct game *game);

/* Orders by numbers used, then awkward steps, divisions and multiplications. */
long tree_cost(const struct tree *tree);

/* Reads the full or the minimal style, and fails the test unless the expression obeys the game's
 * rules, uses its cards and has the value. */
void parsed_init(struct parsed *parsed, const char *text, const struct game *game,
                 mpq_srcptr value);
void parsed_clear(struct parsed *parsed);

#endif
