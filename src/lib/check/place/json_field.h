/* An answer that a reply gives as a field of JSON, or of something like it. */
#pragma once

#include "lib/check/shared/checker.h"

/* Whether the reply is one object, apart from any code fence or end token round it. */
bool json_is_object(struct span reply);

/* Finds the string of the last field called formula, or else expression, or else answer. It has no
 * quotes, and still has its escapes. Returns false if there is none. */
bool json_find_field(struct span reply, struct span *string);

/* The result lasts until the next call. */
struct span json_unescape(struct checker *checker, struct span string);
