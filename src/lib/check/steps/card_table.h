/* The numbers on the table: the cards that are left, and the results of the steps so far. */
#pragma once

#include "lib/check/shared/checker.h"

struct table_item {
    mpq_srcptr value;
    bool is_result;       /* and so it cannot be joined; false if the rules join nothing */
    uint64_t denominator; /* if it was written as a fraction, such as 6/4; otherwise 0 */
};

/* The items are rising, unless the rules keep their order. */
struct card_table {
    size_t count;
    struct table_item items[TF24_MAX_NUMBERS];
};

struct step_report {
    tf24_step_callback *callback;
    void *context;
    bool is_ended; /* by the callback */
};

void table_of_hand(struct card_table *table, const struct checker *checker);
void table_insert(struct card_table *table, struct table_item item, const struct rules *rules);

/* Replaces the items that have a bit in `used` with a value, which must outlive the table. Where
 * the order is kept, any item between those is lost. */
void table_after(struct card_table *after, const struct card_table *table, unsigned used,
                 mpq_srcptr value, uint64_t denominator, const struct rules *rules);

bool table_equal(const struct card_table *first, const struct card_table *second);

/* Gives the puzzle the table's numbers as its hand. They must not be the puzzle's own. */
void table_set_puzzle(const struct card_table *table, struct puzzle *puzzle);

/* Live, dead, or unknown with a message that says why. It may set the checker's error. */
tf24_step_verdict table_judge(struct checker *checker, const struct card_table *table);

/* Passes a step to the caller's callback. The step needs only its verdict and `back`; its text
 * and explanation are taken from the checker. */
void table_report(struct checker *checker, const struct card_table *table,
                  struct step_report *report, tf24_step *step);
