/* The few words that carry a meaning in a reply: labels, claims, hedges and operators. */
#pragma once

#include "lib/check/shared/token.h"

/* Takes a known phrase off the start of the text, and sets the token's kind. Returns false if the
 * text starts with none. */
bool vocabulary_read(struct span *text, struct token *token);

/* The same for the user's own label, which is empty if there is none. */
bool vocabulary_read_label(struct span *text, struct token *token, const char *label);

/* The same for "plus", "is" and the like, with the spaces after them. */
bool vocabulary_read_operator(struct span *text, struct token *token);
