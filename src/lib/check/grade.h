/* Grades an expression, or working step by step, under every reading of its numbers at once. */
#pragma once

#include "lib/check/checker.h"

/* Narrows the answer to the part that counts, without any "24 =" or "= 24". */
tf24_reason grade_answer(struct checker *checker, struct span *answer, bool is_strict);
