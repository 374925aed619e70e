/* Cuts the lines after the head into records. Each cutter starts as zeros, apart from the members
 * that come before the first blank line in its struct. */
#pragma once

#include "cli/input/cells.h"
#include "cli/input/doubts.h"
#include "cli/input/lines.h"

/* ---- Plain text: a record on each line or, under --size, so many numbers at a time ---- */

struct line_cutter {
    struct picker *picker;
    struct batch *batch;
    struct doubts *doubts;

    size_t line;
    struct buffer numbers; /* of the hand that is being gathered */
    size_t count;
    size_t first_line;
};

void cut_line(struct line_cutter *cutter, const struct line *line);

/* A shortcut for cut_line, which takes the next lines as long as they are plainly hands. */
void cut_plain_hands(struct line_cutter *cutter, struct lines *lines);

/* Any numbers that are left over become a broken record. */
void cut_lines_finish(struct line_cutter *cutter);

/* Whether the line has its own target, or else enough numbers for one or more hands of --size. */
bool line_has_whole_hands(struct picker *picker, struct span line);

/* Says so and returns true if the label marks a row of totals, which is skipped. */
bool skip_total(struct batch *batch, struct picker *picker, struct span label, size_t line);

/* ---- Tables. A quoted cell may run over many lines, and its quote may also be a stray that was
 * never meant to, so those lines are held until the row ends. ---- */

struct table_cutter {
    struct picker *picker;
    struct batch *batch;

    struct cells cells;
    struct cells trial; /* for a look at a line out of turn */
    size_t row_line;
    struct text_list held;
    bool holds_nul;
    size_t lost_from; /* after a broken row, the line from which none has begun a row; else 0 */
};

void cut_table_line(struct table_cutter *cutter, const struct line *line);
void cut_table_finish(struct table_cutter *cutter, size_t last_line);

/* Whether the cells, as far as they go, fill the layout's columns, and have a hand if they should.
 */
bool cells_are_likely_row(struct picker *picker, const struct cells *cells);

/* ---- JSON of any length, which is not parsed here. The records are the values at the top, the
 * elements of an array at the top, or those of the array that a path names. ---- */

#define RECORDS_ADVICE "; if it holds many, name their array with --field records=PATH"

enum value_use { VALUE_IS_NONE, VALUE_IS_RECORD, VALUE_IS_KEY, VALUE_IS_SKIPPED };

/* An array or an object on the way to the records. */
struct container {
    const char *path; /* what is left to follow; empty where the members are records */
    bool is_object;
    size_t members;
};

/* The value being scanned. */
struct json_scan {
    enum value_use use;
    size_t line;
    char first;
    size_t indent; /* of its first character; SIZE_MAX where that tells nothing */
    size_t length;
    size_t depth;
    char closers[TF24_MAX_NESTING + 1];
    char last; /* outside strings, and not a space */
    bool is_in_string;
    bool is_escaped;
    size_t lines;     /* that have begun inside it */
    bool has_content; /* on its first line, after the bracket */
};

struct json_cutter {
    const struct input_settings *settings;
    struct batch *batch;

    size_t indent;   /* of the present line, so far */
    bool is_in_line; /* past its indent */
    size_t depth;
    struct container containers[TF24_MAX_NESTING];
    bool has_key;
    const char *path_after_key;
    bool has_found_records; /* in the present value at the top */
    struct json_scan scan;
};

/* These take all that they can of what has arrived. The second is for a value on each line. */
void cut_json(struct json_cutter *cutter, struct lines *lines);
void cut_json_lines(struct json_cutter *cutter, struct lines *lines);
void cut_json_line(struct batch *batch, const struct line *line);
