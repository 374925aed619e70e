/* Grades an answer: find it, parse it, match its numbers to the hand, work it out. */
#pragma once

#include "lib/check/checker.h"

struct grading {
    bool extracts;
};

/* Takes folded text, and leaves the outcome in the checker. */
tf24_error check_answer(struct checker *checker, struct span text, const struct grading *grading);
