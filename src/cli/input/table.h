/* Turns the rows under a header into records. */
#pragma once

#include "cli/input/header.h"
#include "cli/input/record.h"

/* Zeros and the options make a new one. */
struct table {
    const struct options *options;
    struct header header;
    struct cells cells;
    size_t row_line;           /* where the present row began */
    struct buffer later_lines; /* of an open row, in case its quote turns out to be a stray */
    struct buffer numbers;
    struct buffer id;
};

void table_free(struct table *table);

/* Whether a quoted cell runs on from an earlier line. */
bool table_is_in_row(const struct table *table);

void table_add_line(struct table *table, struct batch *batch, size_t number, struct span line);

/* Gives up on an open row, and reads the lines after its first as rows of their own. */
void table_abandon_row(struct table *table, struct batch *batch, const char *cause);
