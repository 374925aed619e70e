/* Writes the steps that the library reports: a line each, or a JSON array. */
#pragma once

#include "cli/output/result.h"

/* To initialise, zero the struct and set the first three members. */
struct step_list {
    tf24_solver *solver;
    struct result *result;
    bool is_of_moves;    /* which are all true, so JSON says only whether each is solvable */
    struct result steps; /* the array so far; lines go straight into the result */
};

tf24_step_callback step_list_add;

/* Adds any array to the result, and frees it. */
void step_list_finish(struct step_list *list, const char *key);

/* The numbers that a step leaves, with spaces between. */
void step_add_left(struct buffer *text, tf24_solver *solver, const tf24_step *step);
