/* Cuts text into tokens, in one pass. */
#pragma once

#include "lib/check/shared/checker.h"

/* Folds the text, and replaces the checker's tokens with its own. They point into the text itself
 * if that was folded already. After an error in the checker, the stretch is empty. The flags are
 * those of the break before the text, which may be a tag. */
struct stretch tokenise_after(struct checker *checker, struct span text, enum token_flag flags);

static inline struct stretch tokenise(struct checker *checker, struct span text)
{
    return tokenise_after(checker, text, 0);
}
