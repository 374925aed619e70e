/* Reads written working as steps, each an expression and the result that is claimed for it. */
#pragma once

#include "lib/check/cutter.h"
#include "lib/check/evaluate.h"
#include "lib/game/puzzle.h"

struct written_step {
    struct span text;
    struct side left;
    struct span restatements; /* sides between the left one and the result, with their "=" */
    struct side result;
    bool carries_on; /* it starts with an operator, as ", x4=24" does */
    bool runs_on;    /* its result begins the next step, as in "1+2=3+3=6" */
    bool completes;  /* with it, all the numbers of the hand have been joined */
    struct step_gap after;
    bool is_last;
};

struct step_reader {
    struct cutter cutter;
    const struct puzzle *puzzle;
    const struct rules *rules;
    struct evaluator *evaluator; /* as scratch */
    mpq_ptr value;               /* likewise */
    struct step_gap before;      /* the first step */
    bool has_next;
    struct side next;
    size_t joins;
    size_t fractions; /* among the cards and the results */
};

/* Takes a reader with its members up to the scratch ones, apart from the cutter. */
void steps_start(struct step_reader *reader, struct span text);
bool steps_next(struct step_reader *reader, struct written_step *step);

/* The step's expression. One that carries on is put together in the buffer. */
struct span step_expression(const struct written_step *step, struct span last_result,
                            struct buffer *storage);
