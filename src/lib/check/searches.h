/* What grading needs to know from the solver. The samples of one puzzle share one search. */
#pragma once

#include "lib/check/checker.h"

bool searches_is_solvable(struct checker *checker);

/* The distance from the target to the nearest value that the hand can make. NULL if the hand
 * makes nothing, or after an error. */
mpq_srcptr searches_least_miss(struct checker *checker);

/* Must be called when the rules change. */
void searches_forget(struct checker *checker);
