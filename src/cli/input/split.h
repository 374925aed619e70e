/* Splits a record into fields. Each result lasts until its storage is used again. */
#pragma once

#include "cli/input/fields.h"
#include "cli/input/layout.h"

/* The cells of a row, as some texts of a list. */
struct row {
    const struct text_list *texts;
    size_t first;
    size_t count;
};

/* The record has a field for each column, even after a fault. */
struct input_fault split_row(struct buffer *storage, const struct columns *columns, struct row row,
                             struct field **record);

/* JSON is parsed by yajl, which hands over numbers as their text. The parser starts as NULL. */
struct json_parser;
void json_parser_free(struct json_parser *json);

/* The record is NULL after a fault. NaN and Infinity become strings, and half a surrogate pair the
 * replacement character. */
struct input_fault split_json(struct json_parser **parser, struct span text, struct field **record);
