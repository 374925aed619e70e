/* Holds a record's other fields against its hand and its answer, to see whether the reader may have
 * taken the wrong field for the answer or missed the target. */
#pragma once

#include "cli/stream/job.h"

/* What the records of a file have shown so far. To initialise, zero the struct. */
struct evidence {
    bool is_target_settled;
    struct buffer suspect; /* the name of a field that held 24 when an answer made that */
    unsigned answers_to_watch;
    struct buffer rival; /* the name of a field that has held another answer */
};

void evidence_begin_file(struct evidence *evidence, const struct input_settings *settings);
void evidence_free(struct evidence *evidence);

/* Until this is true, records must be run one at a time and in order, as each may add evidence. */
bool evidence_is_complete(const struct evidence *evidence);

/* Refuses the record if another field holds arithmetic on its hand. If that happens early in a
 * file, all later records are refused too, as their other answer may just be to give up. */
tf24_error evidence_check_answer_field(struct job *job);

/* Refuses the record if it has no target, and the answer just graded comes to the number in another
 * field. */
tf24_error evidence_check_target(struct job *job);
