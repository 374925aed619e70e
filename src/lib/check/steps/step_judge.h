/* Judges one written step against the numbers at hand. Both grading and tracing use this. */
#pragma once

#include "lib/check/expression/evaluate.h"
#include "lib/check/steps/match_numbers.h"
#include "lib/check/steps/step_reader.h"

/* A value that a step states, and where. */
struct statement {
    mpq_srcptr value;
    struct stretch tokens;
};

struct step_judge {
    struct checker *checker;
    const struct written_step *step;
    size_t number;             /* of the step, for messages; 0 if it stands alone */
    struct statement stated;   /* its first rational result; the value is NULL if it has none */
    struct statement other;    /* the first result that differs from that, if any */
    struct stretch irrational; /* the first result that is not rational, if any */
    uint64_t denominator;      /* of the result, if it is written as a fraction */
    struct matcher matcher;
};

/* Parses the step and its results. Returns any fault that no reading of its numbers can mend. */
struct fault judge_start(struct step_judge *judge, struct checker *checker,
                         const struct written_step *step, size_t number);

/* Calls the visitor for each reading of the step's numbers, and returns a fault if there is none.
 * The memory may be NULL. */
struct fault judge_visit(struct step_judge *judge, const struct card_table *table, trie *memory,
                         reading_visitor *visit, void *data);

/* The rest are for the visitor. This one returns a fault if a stated result is not the value. */
struct fault judge_results(const struct step_judge *judge, mpq_srcptr value);

/* Whether the results would be true if their decimals had not been rounded or cut off. */
bool judge_is_rounded(const struct step_judge *judge, mpq_srcptr value);

/* The fault of a step whose value is irrational, and should be the one wanted. If that is NULL, the
 * working would have to go on from an irrational number, and the checker's error says so. */
struct fault judge_irrational(const struct step_judge *judge, mpq_srcptr wanted);

/* Whether the reading only names a number that is at hand already, and so is no step. */
bool judge_is_idle(const struct step_judge *judge, mpq_srcptr value);

/* What the reading leaves on the table. */
struct card_table judge_table_after(const struct step_judge *judge, mpq_srcptr value);
