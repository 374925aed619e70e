/* Grades a reply: finds its answer, and grades that as working or as a claim that there is none. */
#pragma once

#include "lib/check/checker.h"

/* Takes folded text, and leaves the outcome in the checker. */
tf24_error check_answer(struct checker *checker, struct span text, const struct grading *grading);
