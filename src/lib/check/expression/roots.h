/* Exact arithmetic for answers that pass through irrational roots, such as sqrt(2)*sqrt(2). */
#pragma once

#include "lib/game/operator.h"

/* The degree of a sum of unlike terms, such as sqrt(2)+7. All that is known of it is that it is
 * irrational. */
enum { UNLIKE_TERMS = 0 };

/* The real root of the base's magnitude, with the base's sign. The degree is as low as it can be,
 * so it is 1 exactly if the number is rational. */
struct root {
    mpq_srcptr base;
    unsigned long degree;
};

/* Works out a step that has an irrational operand or result. `left` becomes the result, whose base
 * is kept in `storage`. */
enum outcome roots_apply(const struct op *op, struct root *left, struct root right,
                         mpq_ptr storage);
