/* Most answers are one well-formed expression of whole numbers, + - * / and parentheses. Such text
 * needs no folding and has no prose or doubt, so it can be cut into the same tokens much sooner. */
#pragma once

#include "lib/check/shared/checker.h"

/* As tokenise_after. For any other text, the stretch is NULL. */
struct stretch tokenise_if_plain(struct checker *checker, struct span text, enum token_flag flags);
