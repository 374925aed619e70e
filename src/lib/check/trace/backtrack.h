/* Follows a search that goes back. Every true result is remembered with the cards behind it, and a
 * step may use any that share no card. The present line is the working that leads to the numbers
 * that are left. */
#pragma once

#include "lib/check/steps/step_judge.h"

enum { MOST_REMEMBERED = 100000, MOST_READINGS = 1000000, LONGEST_LINE_OF_WORKING = 64 };

/* The results on the table. With the results behind them, they are a line of working. */
struct working {
    size_t count;
    const struct remembered *results[TF24_MAX_NUMBERS];
};

/* To initialise, zero the struct. */
struct backtracker {
    trie memory;
    size_t remembered;
    size_t time; /* how many steps have been taken */
    struct working line;
    /* A step that goes back then keeps nothing that it does not need, so that the line never gains
     * from attempts that were given up. */
    bool starts_afresh;

    /* For the present step. */
    size_t readings; /* tried, with the remembered results that each is compared with */
    bool is_past_limit;
    struct {
        bool is_found;
        bool fits_note;
        size_t back;
        size_t cost;               /* the reading with the least comes first */
        struct remembered *result; /* as it is remembered */
        struct remembered made;    /* as this reading makes it */
        struct working others;     /* that stay on the table */
    } best;
};

/* Takes a true and legal reading of the step, whose matcher's table is the hand. */
void backtrack_consider(struct backtracker *backtracker, struct step_judge *judge,
                        mpq_srcptr value);

/* Moves the line on to the best reading. */
void backtrack_take_best(struct backtracker *backtracker);

/* The table that a line leaves. The matcher must have been used on the hand. */
struct card_table working_table(const struct working *line, const struct matcher *matcher);
