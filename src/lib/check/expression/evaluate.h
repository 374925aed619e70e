/* The one evaluator: works out a program, exactly. */
#pragma once

#include "lib/check/shared/checker.h"

/* Its numbers last until the next evaluation. */
struct evaluation {
    struct fault fault; /* that stopped it */
    mpq_srcptr value;   /* NULL after a fault or an error, and if the value is irrational */
    bool is_irrational;
    mpq_srcptr forbidden; /* the first result of a step that the rules forbid, or NULL */
};

/* Works out the checker's program under the present reading, after checking its operators. A step
 * that cannot be worked out sets the checker's error to TF24_ERROR_TOO_LARGE. */
struct evaluation evaluate_reading(struct checker *checker);

/* The same for one step, whose result must be rational. */
struct fault evaluate_step(struct checker *checker, const struct op *op, mpq_ptr result,
                           mpq_srcptr left, mpq_srcptr right);

/* The fault, if the rules forbid the result of a step. The result may be NULL. */
struct fault evaluate_rules(const struct checker *checker, mpq_srcptr result);

/* Works out some tokens, with no regard to the hand or the rules. */
struct evaluation evaluate_plainly(struct checker *checker, struct stretch expression);

/* Works the same tokens out again, after a change to the numbers in the checker's plain program. */
struct evaluation evaluate_again(struct checker *checker);
