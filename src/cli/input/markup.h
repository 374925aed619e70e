/* The Markdown and the list markers that may stand round records. */
#pragma once

#include "cli/input/settings.h"

/* Markdown's code fence, or the rule under the header of its table. */
bool line_is_markup(struct span line);

/* Takes off a list marker that cannot be a card or, in a numbered file, the line's own number. */
struct span line_without_marker(struct span line, const struct input_settings *settings);

/* Takes a first number off an answer if white space sets it off, and no operator follows it. */
struct span answer_without_number(struct span line);
