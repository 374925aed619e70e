/* Picks the fields out of a line of JSON, with yajl, which hands over numbers as their text. */
#pragma once

#include "cli/input/record.h"

struct json_reader;

struct json_reader *json_reader_new(const struct options *options);
void json_reader_free(struct json_reader *reader);

/* Returns NULL, or why the record is broken. The texts last until the next call. */
const char *json_reader_read(struct json_reader *reader, const char *line, struct fields *fields);
