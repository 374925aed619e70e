/* Cuts text into tokens, in one pass. */
#pragma once

#include "lib/check/shared/checker.h"

/* Folds the text, and replaces the checker's tokens with its own. They point into the text itself
 * if that was folded already. After an error in the checker, the stretch is empty. */
struct stretch tokenise(struct checker *checker, struct span text);
