/* Doubts about a whole file, which are settled at its end. One record is weak evidence, as a long
 * log is full of coincidences. So each doubt is a count, and the counts of several threads can be
 * added up in any order. */
#pragma once

#include "cli/input/pick.h"
#include "cli/support/index.h"

/* To initialise, zero the struct. It must not move. */
struct doubts {
    /* Are the lines numbered? The counts stop at the first line that shows that they are not. */
    uint64_t lines;
    uint64_t lines_counting_from[2];
    uint64_t unclassic_lines; /* hands that are not four whole numbers */
    uint64_t undealt_lines;   /* hands that deal could not have written */

    /* Is another field the target, or the answer? */
    uint64_t records;
    uint64_t answers_of_24;
    bool answer_has_arithmetic;
    struct index index;
    struct field_count *fields;

    /* A record may be run again, so its counts wait here, as pointers, until it is finished. */
    struct buffer waiting;
    uint64_t turn; /* goes up for each look at the fields, so that a path counts once in each */
};

/* Leaves the counts at zero. */
void doubts_clear(struct doubts *doubts);

/* For each line of plain hands. `hand` is the line without any list marker. */
void doubts_count_line(struct doubts *doubts, struct picker *picker, struct span line,
                       struct span hand);
bool doubts_may_be_numbered(const struct doubts *doubts);

/* For a record whose answers have been listed, and then for each answer once it is graded. Nothing
 * counts until doubts_end_record keeps it. */
void doubts_count_record(struct doubts *doubts, struct picker *picker);
void doubts_count_answer(struct doubts *doubts, struct picker *picker);
void doubts_end_record(struct doubts *doubts, bool keeps);

/* Moves a thread's counts of fields into the sum. */
void doubts_add(struct doubts *sum, struct doubts *part);

/* Adds a refusal to the batch for each doubt that the counts bear out. */
void doubts_settle(const struct doubts *doubts, const struct layout *layout, struct batch *batch);
