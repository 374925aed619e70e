/* Grades one step of an answer, on each of the tables that the steps before it can have left. */
#pragma once

#include "lib/check/steps/step_judge.h"

/* Its numbers last until the next reply. */
struct grade {
    struct fault fault;
    mpq_srcptr value; /* what the step comes to; NULL if a fault prevents that */
    bool is_sound;    /* it finishes the game, and at most misses the target */
};

struct tables {
    const struct card_table *items;
    size_t count;
};

struct step_task {
    const struct written_step *step;
    size_t number; /* of the step, for messages; 0 if it stands alone */
    bool is_last;  /* so it must finish the game */
    struct tables before;
    struct buffer *after; /* gets each table that a right reading leaves, unless the step is last */
};

/* The step is right if some reading of it is. Otherwise the fault is the one that comes latest in
 * tf24_reason, as that reading got furthest. */
struct grade grade_step(struct checker *checker, const struct step_task *task);

/* Whether the value is the target or, where the nearest value will do, as near as can be. */
bool meets_target(struct checker *checker, mpq_srcptr value);
struct fault fault_of_miss(const struct checker *checker, mpq_srcptr value);

static inline struct grade grade_of_fault(struct fault fault)
{
    return (struct grade){fault, NULL, false};
}
