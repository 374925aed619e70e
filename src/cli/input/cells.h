/* The cells of one row of CSV, TSV or a Markdown table, read with libcsv. */
#pragma once

#include "cli/support/text_list.h"

#include <csv.h>

enum row_state { ROW_COMPLETE, ROW_OPEN, ROW_STRAY_QUOTE };

/* Whether a quote inside a cell must be doubled, may stand alone, or means nothing even at its
 * start. */
enum quoting { QUOTING_STRICT, QUOTING_LENIENT, QUOTING_NONE };

/* To initialise, zero the struct. */
struct cells {
    struct csv_parser parser;
    char delimiter; /* a space stands for any run of spaces */
    enum quoting quoting;
    enum row_state state;
    struct text_list texts;
};

void cells_free(struct cells *cells);

/* cells_split begins a row. If the row is still open inside quotes, cells_add_line adds the next
 * line to it. */
enum row_state cells_split(struct cells *cells, struct span line, char delimiter,
                           enum quoting quoting);
enum row_state cells_add_line(struct cells *cells, struct span line);

/* Splits a line that may have stray quotes, and takes those for text where it can. */
enum row_state cells_begin_row(struct cells *cells, struct span line, char delimiter);

/* Empty past the end of the row. */
static inline struct span cells_at(const struct cells *cells, size_t index)
{
    return span_trim(text_list_at(&cells->texts, index));
}

/* Up to the last cell that is not empty. */
size_t cells_width(const struct cells *cells);
