/* The lines before the first record: titles, a header or a count. They decide the format, once. */
#pragma once

#include "cli/input/audit.h"
#include "cli/input/table.h"

enum format {
    FORMAT_UNDECIDED,
    FORMAT_LINES,
    FORMAT_ANSWER_LINES,
    FORMAT_TABLE,
    FORMAT_JSON_LINES,
    FORMAT_JSON,
    FORMAT_REFUSED
};

/* To initialise, zero the struct and set table and audit. A header is held in the table until the
 * first row comes. */
struct preamble {
    struct table *table;
    struct audit *audit;
    struct buffer line;    /* with a NUL after it */
    struct buffer heading; /* the last title, or the header */
    size_t heading_line;
    unsigned open_lines; /* of a heading that is still inside quotes */
    bool is_comment;     /* the header is */
    bool has_text;
};

void preamble_free(struct preamble *preamble);

/* Gives the format if this line begins the first record, which is then still to be taken. */
enum format preamble_take_line(struct preamble *preamble, const struct line *line);

/* At the end of a file in which no record began. */
void preamble_finish(struct preamble *preamble);
