/* Picks the fields out of one JSON record. */
#pragma once

#include "cli/input/json_tree.h"
#include "cli/input/record.h"

/* To initialise, zero the struct and set settings. What the reader returns lasts until it reads
 * the next record. */
struct json_reader {
    const struct input_settings *settings;
    struct json_tree *tree;
    struct buffer texts[ROLE_COUNT + 1];
    struct buffer answers; /* a node for each; NULL where a sample lacks the field */
    bool has_samples;      /* the answers were a list */
    struct buffer cause;
};

void json_reader_free(struct json_reader *reader);

/* Returns NULL, or why the record is broken. It gives every field but the answer. */
const char *json_reader_read(struct json_reader *reader, const char *text, struct fields *fields);

/* If the record has no target, the name of a field that may be it. Otherwise it starts at NULL. */
struct span json_reader_unexplained_number(struct json_reader *reader, const char *text);

size_t json_reader_count_answers(const struct json_reader *reader);

/* Returns NULL, or why that answer is broken. */
const char *json_reader_answer(struct json_reader *reader, size_t index, struct span *answer);
