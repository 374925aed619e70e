/* --template: finds the hand and the target in a prompt. */
#pragma once

#include "cli/input/fields.h"

/* Whether it has {numbers} or {nums}. */
bool template_is_valid(const char *template);

/* Replaces the hand with that of the last match in the field, as in "9, 20, 3 = 87". Returns false
 * if nothing matches. The field may be a chat, in which the assistant's messages do not count. */
bool template_apply(const char *template, struct field *prompt, struct buffer *hand);
