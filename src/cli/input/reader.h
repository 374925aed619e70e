/* Reads a file of any supported kind as batches of records. */
#ifndef INPUT_READER_H
#define INPUT_READER_H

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

void reader_open(struct reader *reader, const char *path, const struct options *options,
                 tf24_solver *solver);

/* Waits for input, and makes all that has come the batch. Returns false at the end. */
bool reader_next_batch(struct reader *reader);

/* Returns false if the file, or the rest of it, could not be read. That has been reported. */
bool reader_close(struct reader *reader);

#endif
