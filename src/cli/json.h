/* Writes JSON that is valid whatever bytes it is given, and rounds no number. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "base/buffer.h"
#include "tf24.h"

/* Starts a member of an object, with a comma unless it is the first. */
void json_key(struct buffer *json, const char *key);

/* The same for an element of an array. */
void json_next(struct buffer *json);

/* NULL is written as null. */
void json_string(struct buffer *json, const char *text);
void json_bytes(struct buffer *json, const char *bytes, size_t length);
void json_rational(struct buffer *json, mpq_srcptr number);
void json_count(struct buffer *json, uint64_t count);
void json_bool(struct buffer *json, bool value);

/* The members `numbers` and `target`. */
void json_puzzle(struct buffer *json, const tf24_solver *solver);

#endif
