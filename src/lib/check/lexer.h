/* Cuts a reply into tokens, in one pass. */
#pragma once

#include "lib/check/checker.h"

/* Takes folded text, and replaces the checker's tokens. List markers count as prose if they are at
 * least as certain as given. After an error in the checker, the stretch is empty. */
struct stretch tokenise(struct checker *checker, struct span text, enum certainty least);
