/* Decides a file's layout from its head: the lines up to and including the first record. Nothing
 * else bears on it but the settings. */
#pragma once

#include "cli/input/cut.h"

#define ANSWERS_ADVICE "answers come as JSON Lines, or as CSV with a header: numbers,answer"

enum decision { DECISION_NEEDS_MORE, DECISION_MADE, DECISION_REFUSES };

/* The format and any header, from the lines. While it needs more, it may be called again. Otherwise
 * it passes the lines that are to be skipped, and leaves its notes and any refusal in the batch. */
enum decision head_decide_format(struct layout *layout, struct lines *lines, struct picker *picker,
                                 struct batch *batch);

/* The rest, from a record of the batch. It needs more if that record has no fields to go by. A
 * refusal takes the record's place, and those after it are dropped. */
enum decision head_decide_roles(struct layout *layout, struct picker *picker, struct batch *batch,
                                size_t index);

/* ---- The parts of head_decide_format ---- */

/* What a line may be, going by that line alone. */
enum line_kind {
    LINE_BLANK,
    LINE_RULE, /* which Markdown puts under a header */
    LINE_COMMENT,
    LINE_TITLE,
    LINE_COUNT, /* a lone number */
    LINE_RECORD
};

/* A line of any kind may also be a header. Most need the next line to bear them out. */
enum header_kind {
    HEADER_NONE,
    HEADER_WEAK,    /* names neither the hand nor the answer */
    HEADER_NUMBERS, /* as in ",0,1,2,3", which pandas writes */
    HEADER_CARDS,   /* names a card in each column, and nothing else */
    HEADER_FIRM
};

struct head_line {
    struct lines start; /* from which it can be read again */
    struct line line;
    enum line_kind kind;
    enum header_kind header;
};

/* Takes the next line, and sets its kind. If it may be a header, a line break inside quotes does
 * not end it. Returns false if more must arrive first, or the file has ended. */
bool head_take_line(struct head_line *taken, struct lines *lines, struct picker *picker,
                    bool may_be_header);

/* Reads the line as a header, with the delimiter that gives the most roles, and sets its `header`.
 * `unnamed` is how many columns come before its first name. The caller frees the result. */
struct columns head_read_header(struct head_line *line, struct picker *picker, size_t unnamed);

unsigned head_count_roles(const struct columns *columns);
