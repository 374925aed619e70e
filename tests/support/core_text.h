/* The manual's rule for distinct solutions, done the slow way: a solution's core as text. */
#ifndef SUPPORT_CORE_TEXT_H
#define SUPPORT_CORE_TEXT_H

#include "tree.h"

enum { CORE_BYTES = 96, MOST_CORE_CARDS = 6 };

void core_text(char text[CORE_BYTES], const struct tree *tree, const struct game *game);

#endif
