/* The columns of a table that has a row for each pupil and a column for each puzzle. */
#pragma once

#include "cli/input/cells.h"

/* Reads a list such as "Q1,Q2,Q3" or "3..5,7", whose items are names or else positions from 1.
 * Returns how many columns it names, or 0 if one is not there. Unless `found` is NULL, it gets a
 * size_t for each. */
size_t answer_columns_find(struct buffer *found, const struct cells *names, const char *list);
