/* The answer that follows a label. These narrow the text to it, or return false. */
#pragma once

#include "lib/check/shared/checker.h"

/* The last label that says "answer", or is the user's own. */
bool narrow_to_label(struct checker *checker, struct stretch *text);

/* The last label such as "the expression is". */
bool narrow_to_weak_label(struct checker *checker, struct stretch *text);
