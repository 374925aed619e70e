/* Picks the fields out of one JSON record. */
#pragma once

#include "cli/input/chat.h"
#include "cli/input/record.h"

/* To initialise, zero the struct and set settings. What the reader returns lasts until it reads
 * the next record. */
struct json_reader {
    const struct input_settings *settings;
    struct json_tree *tree;
    const struct json_node *root;
    const struct json_node *nodes[ROLE_COUNT]; /* that stand for each role */
    bool has_other_fields;
    struct span unexplained; /* the name of a whole number that could be the target, if any */
    struct buffer texts[FIELD_TEXTS];
    struct reply_storage reply;
    struct buffer answers; /* a node for each; NULL where a sample lacks the field */
    bool has_samples;      /* the answers were a list */
    struct buffer cause;
};

void json_reader_free(struct json_reader *reader);

/* Returns NULL, or why the record is broken. It gives every field but the answer. */
const char *json_reader_read(struct json_reader *reader, const char *text, struct fields *fields);

/* The record's fields that have no role, at any depth, as other_fields_next takes them. */
const char *json_reader_other_fields(struct json_reader *reader);

size_t json_reader_count_answers(const struct json_reader *reader);

/* Returns NULL, or why that answer is broken. */
const char *json_reader_answer(struct json_reader *reader, size_t index, struct reply *reply);
