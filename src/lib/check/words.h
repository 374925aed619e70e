/* The words and marks that carry a meaning in a reply. All other words are just prose. */
#pragma once

#include "lib/check/token.h"

/* These take what is known off the start of the text and fill in the token's kind and flags.
 * They return false if the text starts with nothing known. */
bool words_read(struct span *text, struct token *token);
bool marks_read(struct span *text, struct token *token);
