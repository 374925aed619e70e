/* Cuts the lines under a header into rows. A quoted cell may run over many lines, and its quote may
 * also be a stray that was never meant to, so those lines are held until the row ends. */
#pragma once

#include "cli/input/row.h"
#include "cli/input/source.h"

/* To initialise, zero the struct and start its row reader. */
struct table {
    struct row_reader rows;
    struct cells cells;
    struct cells trial; /* for a look at a line out of turn */
    size_t row_line;
    struct buffer held; /* the lines of an open row, each with a line feed */
    const char *flaw;   /* of the open row */
    size_t lost_from;   /* after a broken row, the line from which none has begun a row; else 0 */
    size_t last_line;
};

void table_free(struct table *table);
void table_add_line(struct table *table, const struct line *line);
void table_finish(struct table *table);

/* Splits one line as a row, taking a stray quote for text. The result is in `trial`. */
enum row_state table_try_line(struct table *table, struct span line);
