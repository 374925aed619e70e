/* The cells of one row of CSV or TSV, read with libcsv. */
#pragma once

#include "base/buffer.h"
#include "base/span.h"

#include <csv.h>

enum row_state { ROW_COMPLETE, ROW_OPEN, ROW_STRAY_QUOTE };

/* All zeros and cells_restart make a new one. */
struct cells {
    struct csv_parser parser;
    char delimiter; /* a space stands for any run of spaces */
    enum row_state state;
    size_t count;
    struct buffer texts;  /* each ends in a NUL */
    struct buffer starts; /* a size_t for each */
};

void cells_restart(struct cells *cells, char delimiter);
void cells_free(struct cells *cells);

/* Begins a row, or goes on with one that is open inside quotes. After a stray quote, restart. */
enum row_state cells_add_line(struct cells *cells, struct span line);

/* Empty past the end of the row. */
const char *cells_text(const struct cells *cells, size_t index);

/* Up to the last cell that is not empty. */
size_t cells_width(const struct cells *cells);
