/* The one evaluator: works out a program, exactly, and notes in the checker what stops it. */
#pragma once

#include "lib/check/checker.h"

struct evaluation {
    tf24_reason reason;
    mpq_srcptr value;     /* NULL if there is none; it lasts until the next evaluation */
    mpq_srcptr forbidden; /* the first step that the rules forbid, or NULL */
};

/* Works out the checker's program under the present reading, after checking its operators. */
struct evaluation evaluate_reading(struct checker *checker);

/* Works out one step. A step too large to work out sets the checker's error. */
tf24_reason evaluate_step(struct checker *checker, const struct op *op, mpq_ptr result,
                          mpq_srcptr left, mpq_srcptr right);

/* Notes the fault, if the rules forbid the result of a step. The result may be NULL. */
tf24_reason evaluate_rules(struct checker *checker, mpq_srcptr result);

/* The value of some tokens, with no regard to the hand or the rules, until the next call. NULL if
 * they have none. */
mpq_srcptr evaluate_plainly(struct checker *checker, struct stretch expression);
