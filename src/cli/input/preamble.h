/* The lines before the first hand: titles, a header or a count. They decide the format. */
#pragma once

#include "cli/input/groups.h"
#include "cli/input/source.h"
#include "cli/input/table.h"

enum format {
    FORMAT_UNDECIDED,
    FORMAT_LINES,
    FORMAT_GROUPS,
    FORMAT_TABLE,
    FORMAT_JSON,
    FORMAT_REFUSED
};

struct reader {
    const struct options *options;
    tf24_solver *solver; /* for telling headings from hands */
    struct source source;
    enum format format;
    bool has_header;       /* a table's, with no row under it yet */
    struct buffer heading; /* the last line skipped */
    struct table table;
    struct groups groups;
    struct batch batch;
};

/* Sets the reader's format if this line is the first to hold a puzzle. */
void preamble_take_line(struct reader *reader, struct span line);
