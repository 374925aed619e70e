/* Turns the many Unicode spellings of digits, signs and separators into their ASCII ones. Raised
 * digits become a power. */
#pragma once

#include "base/buffer.h"
#include "base/span.h"

/* Leaves the text where it is if nothing changes, and otherwise points it at a copy in `storage`.
 * Returns false when memory is short. */
bool text_fold(struct span *text, struct buffer *storage);
