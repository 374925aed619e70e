/* Grades the arithmetic of an answer: one expression, or working step by step. */
#pragma once

#include "lib/check/grade/step.h"

/* Takes the reader after it has read the first step. Narrows the answer to the part that counts. */
struct grade grade_working(struct step_reader *reader, struct written_step *step,
                           struct stretch *answer);
