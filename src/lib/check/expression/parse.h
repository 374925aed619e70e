/* Reads the tokens of an expression into a program. */
#pragma once

#include "lib/check/shared/checker.h"

/* Replaces the program. If `carried` is not empty, it stands in brackets before the expression.
 * `is_too_deep` tells whether the fault is only that the limit on nesting was passed. */
struct fault parse(struct checker *checker, struct program *program, struct stretch carried,
                   struct stretch expression, bool *is_too_deep);

/* Reads a number token, with any tail or mark of recurrence. Returns false if it is too long, or
 * memory is short. */
bool parse_number(struct checker *checker, mpq_ptr value, const struct token *token);
