/* Splits JSON of any length and layout into its records, without parsing them: the values at the
 * top, the elements of an array at the top, or those of the array that a path names. */
#pragma once

#include "cli/input/record.h"
#include "cli/input/source.h"

enum json_start { JSON_NONE, JSON_LINES, JSON_DOCUMENT };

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
    size_t length;
    size_t depth;
    char closers[TF24_MAX_NESTING + 1];
    char first;
    char last; /* outside strings, and not a space */
    bool is_in_string;
    bool is_escaped;
    size_t indent;    /* of its first character; SIZE_MAX where that tells nothing */
    size_t lines;     /* that have begun inside it */
    bool has_content; /* on its first line, after the bracket */
};

/* To initialise, zero the struct and set settings and batch. */
struct json_splitter {
    const struct input_settings *settings;
    struct batch *batch;
    size_t indent;   /* of the present line, so far */
    bool is_in_line; /* past its indent */
    bool follows_return;
    size_t depth;
    struct container containers[TF24_MAX_NESTING];
    bool has_key;
    const char *path_after_key;
    bool has_found_records; /* in the present value at the top */
    struct json_scan scan;
};

/* Whether a file's first line, or the start of it, begins JSON and not a hand in brackets. */
enum json_start json_start_of(struct span line, bool is_hand,
                              const struct input_settings *settings);

/* Takes all that it can of what has arrived. */
void json_split(struct json_splitter *splitter, struct source *source);
