/* What may stand round the arithmetic of an answer. */
#pragma once

#include "lib/check/steps/step_reader.h"

/* Whether the first step stands apart from the text round it, so that it can be graded without
 * that text. The reader has just read the step. */
bool prose_sets_off(const struct step_reader *reader, const struct written_step *first);

/* Makes one step of the tokens from where the answer should start, so that the parser says what is
 * wrong with them. */
struct written_step prose_read_as_step(const struct checker *checker, struct stretch answer);

/* The fault of a comma that has a step on one side and a bare number on the other, as in "3,5*8"
 * or "7/2=3,5". `next` is NULL after the last step. */
struct fault prose_check_commas(const struct written_step *step, const struct written_step *next,
                                const struct token *end, bool is_step_right);
