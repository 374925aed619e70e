/* Tells what kind of text something is, for a reader of files that must choose what to grade. */
#pragma once

#include "lib/check/shared/checker.h"

tf24_error classify_text(struct checker *checker, struct span text, tf24_text_kind *kind);

/* False after an error. */
bool classify_is_partial_step(struct checker *checker, struct span text);
