/* Writes JSON that is valid whatever bytes it is given, and rounds no number. */
#pragma once

#include "base/buffer.h"
#include "tf24.h"

/* Lasts until the next call. */
const char *number_text(tf24_solver *solver, mpq_srcptr number);

void json_bytes(struct buffer *json, const char *bytes, size_t length);

/* Each adds a member to an object or, without a key, an element to an array. NULL is null. */
void json_string(struct buffer *json, const char *key, const char *text);
void json_rational(struct buffer *json, const char *key, tf24_solver *solver, mpq_srcptr number);
void json_count(struct buffer *json, const char *key, uint64_t count);
void json_bool(struct buffer *json, const char *key, bool value);
void json_printf(struct buffer *json, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* The members `numbers` and `target`. */
void json_puzzle(struct buffer *json, tf24_solver *solver);
