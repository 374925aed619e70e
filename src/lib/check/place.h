/* Chooses the one place in a reply that holds its answer, by position and marks, never by value. */
#pragma once

#include "lib/check/checker.h"

/* The reply after the tag that closes its opening thinking, if it has that. Thinking is most of a
 * long reply, and would only be hidden. */
struct span thinking_skip(struct span reply);

/* Makes the tokens of the thinking look like line breaks, and undoes that. */
void thinking_hide(struct stretch reply);
void thinking_show(struct stretch reply);

/* Narrows the reply to its answer. `required` is a set of places, or 0 if any will do. For a field
 * of JSON, the answer is that one token. */
enum place place_find(struct checker *checker, struct stretch *reply, unsigned required);

/* Replaces the checker's tokens with those of a JSON field's string. */
struct stretch place_open_json(struct checker *checker, const struct token *field,
                               enum certainty least);

const char *place_name(enum place place);
