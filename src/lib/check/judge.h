/* What can be wrong with one expression, or one step. Each fault is explained in the checker. */
#pragma once

#include "lib/check/checker.h"

/* Of two faults, the one that is looked for first. */
static inline tf24_reason reason_worse(tf24_reason first, tf24_reason second)
{
    return first == TF24_CORRECT || (second != TF24_CORRECT && second < first) ? second : first;
}

/* Parses into the checker's evaluator. Finds bad syntax, and operators that no reading can save. */
tf24_reason judge_text(struct checker *checker, const struct matcher *matcher,
                       struct span expression);

/* Works out the present reading. Gives its value, unless it divides by zero or has a bad operator.
 */
tf24_reason judge_reading(struct checker *checker, bool may_negate, mpq_srcptr *value);

/* Reads a step's result into the item, whose value is to live in `storage`. */
tf24_reason judge_result(struct checker *checker, const struct written_step *step,
                         struct stock_item *item, mpq_ptr storage);

/* That every side of "a = b = c" but the given one has the value. The step counts from 1, or is 0.
 */
tf24_reason judge_sides(struct checker *checker, struct span sides, struct span except,
                        mpq_srcptr value, size_t step);

tf24_reason judge_equal(struct checker *checker, mpq_srcptr made, mpq_srcptr claimed, size_t step);

/* That the note lists just the items of the stock that are not used. */
tf24_reason judge_note(struct checker *checker, struct span note, uint64_t used, size_t step);

tf24_reason judge_fault(struct checker *checker, tf24_reason reason, const char *before,
                        struct span culprit, const char *after);
