/* Judges one written step against the numbers at hand. Both grading and tracing use this. */
#pragma once

#include "lib/check/evaluate.h"
#include "lib/check/readings.h"
#include "lib/check/steps.h"

/* A value that a step states, and where. */
struct statement {
    mpq_srcptr value;
    struct stretch tokens;
};

struct stepper {
    struct checker *checker;
    const struct written_step *step;
    size_t number;           /* of the step, for messages; 0 if it stands alone */
    struct statement stated; /* its first result; the value is NULL if it has none */
    struct statement other;  /* the first result that differs from that, if any */
    uint64_t denominator;    /* of the result, if it is written as a fraction */
    struct matcher matcher;
};

/* Parses the step and its results, and forgets earlier faults. Returns any fault that no reading of
 * its numbers can mend. */
tf24_reason stepper_start(struct stepper *stepper, struct checker *checker,
                          const struct written_step *step, size_t number);

/* Calls the visitor for each reading of the step. The memory may be NULL. */
void stepper_visit(struct stepper *stepper, const struct card_table *table, trie *memory,
                   reading_visitor *visit, void *data);

/* The rest are for the visitor. This one notes the fault if a stated result is not the value. */
tf24_reason stepper_check_results(struct stepper *stepper, mpq_srcptr value);

/* Whether the reading only names a number that is at hand already, and so is no step. */
bool stepper_is_idle(const struct stepper *stepper, mpq_srcptr value);

/* What the reading leaves on the table. */
struct card_table stepper_table_after(struct stepper *stepper, mpq_srcptr value);
