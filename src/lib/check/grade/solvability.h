/* What grading needs to know from the solver. The samples of one puzzle share one search. */
#pragma once

#include "lib/check/shared/checker.h"

bool solvability_of_puzzle(struct checker *checker);

/* The distance from the target to the nearest value that the hand can make. NULL if the hand
 * makes nothing, or after an error. */
mpq_srcptr solvability_least_miss(struct checker *checker);

/* Must be called when the rules change. */
void solvability_forget(struct checker *checker);
