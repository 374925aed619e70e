/* Takes the thinking out of a reply, by a quick scan for its marks. */
#pragma once

#include "lib/check/shared/checker.h"

struct visible_text {
    struct span text;
    size_t offset;   /* at which it starts in the reply */
    bool is_cut_off; /* the reply ends inside its thinking */
};

/* Thinking at either end is left off. Any in the middle is blanked out in a copy, so that each
 * byte keeps its distance from the start. */
struct visible_text thinking_remove(struct checker *checker, struct span reply);

/* Whether the text ends in a mark that opens thinking. */
bool thinking_is_opened_by(struct span prompt);
