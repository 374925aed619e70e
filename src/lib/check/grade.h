/* Grades the arithmetic of an answer: one expression, or working step by step. */
#pragma once

#include "lib/check/steps.h"

/* Takes the reader after it has read the first step. Narrows the answer to the part that counts. */
tf24_reason grade_steps(struct step_reader *reader, struct written_step *first,
                        struct stretch *answer);
