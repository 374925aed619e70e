/* The verdict on one written step, for a trace or for a turn of play. */
#pragma once

#include "lib/check/trace/backtrack.h"

/* The caller sets the members up to `table`. */
struct step_trial {
    struct checker *checker;
    struct backtracker *backtracker; /* NULL to follow one line of working */
    bool is_playing;                 /* so nobody asks whether the target is still in reach */
    size_t fewest_without_result;    /* numbers that make a step of an expression with no result */
    const struct card_table *hand;
    const struct card_table *table; /* the numbers that are left */

    /* The outcome. After a step that is true and legal, a backtracker has its best reading. */
    bool is_step; /* and not just text such as "24 = 24" */
    tf24_step_verdict verdict;
    struct fault fault; /* if there is none, the checker's message explains an unknown step */
    mpq_srcptr value;   /* NULL unless the step is true and legal */
    struct card_table after;
    struct working used; /* the remembered results that a false or rounded step is on */

    struct step_judge judge;
    bool has_idle_reading;
};

/* Takes a step that the reader has just read, and leaves both as the chosen reading has them. */
void verdict_on_step(struct step_trial *trial, struct step_reader *reader,
                     struct written_step *step);

/* Adds a step on one line. The value is NULL, or else a result that the step leaves unsaid.
 */
void verdict_write_text(struct buffer *text, struct span step, mpq_srcptr value);
