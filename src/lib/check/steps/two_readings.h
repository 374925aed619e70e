/* The one rule for text that can be read in two ways, in grading and in tracing: take the first
 * reading that uses the numbers at hand and makes the step true, and otherwise the likeliest. The
 * target plays no part.
 *
 * This file tries the readings of the tokens that are in doubt, and each side of a chain such as
 * a = b = c as its expression. Within each of those, match_numbers.c tries 1/2 as a card and as a
 * division, and -3 as a number and as a step. */
#pragma once

#include "lib/check/steps/step_reader.h"

enum reading_worth {
    READING_WRONG,
    READING_HAS_FALSE_NOTE, /* but is otherwise right */
    READING_RIGHT
};

/* Judges a step, which the reader has just read. It may be called many times for one step. */
typedef enum reading_worth reading_judge(void *data, const struct step_reader *reader,
                                         const struct written_step *step);

/* Takes a step that the reader has just read, and leaves both as the chosen reading has them. The
 * judge's last call is for that reading. */
void two_readings_settle(struct step_reader *reader, struct written_step *step,
                         reading_judge *judge, void *data);
