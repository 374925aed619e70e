/* Takes the fields out of the rows under a header, once its columns are known. */
#pragma once

#include "cli/input/columns.h"
#include "cli/input/record.h"

/* To initialise, zero the struct and set settings, solver and batch. */
struct row_reader {
    const struct input_settings *settings;
    tf24_solver *solver; /* for telling hands from other text */
    struct batch *batch;
    struct cells names;
    struct columns columns;
    size_t unnamed; /* columns before the first that the header names */
    struct buffer numbers;
    struct buffer target;
    size_t kept_columns[MOST_KEPT_FIELDS];
    struct buffer kept;
    struct buffer others;
    struct buffer answer_columns; /* a size_t for each puzzle, if each has a column */
    struct buffer quote;
};

void row_reader_free(struct row_reader *reader);

const char *row_cell(const struct row_reader *reader, const struct cells *cells, size_t column);

/* Whether the column has no role. */
bool row_has_other_field(const struct row_reader *reader, size_t column);

tf24_text_kind row_classify(const struct row_reader *reader, struct span text);

/* Whether the cells, as far as they go, are those of a row with a hand in it. */
bool row_is_likely(struct row_reader *reader, const struct cells *cells);

/* With a flaw, the record is broken and keeps only its id. */
void row_take(struct row_reader *reader, const struct cells *cells, size_t line, const char *flaw);

/* Says so and returns true if the label marks a row of totals, which is skipped. */
bool row_skips_total(struct row_reader *reader, struct span label, size_t line);
