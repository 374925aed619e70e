/* Gathers numbers into hands of a fixed size, whatever the line breaks. */
#pragma once

#include "cli/input/audit.h"

/* To initialise, zero the struct and set size, solver, batch and audit. */
struct groups {
    size_t size; /* with the target, if that comes last */
    tf24_solver *solver;
    struct batch *batch;
    struct audit *audit;
    size_t lines; /* that have had numbers */
    size_t line;
    size_t first_line; /* of the hand being gathered */
    size_t count;
    struct buffer numbers;
};

void groups_add_line(struct groups *groups, size_t number, const char *line);

/* Leftover numbers are a broken record. */
void groups_finish(struct groups *groups);
