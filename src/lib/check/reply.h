/* Chooses the one answer in a reply, by its position and its marks, and never by its value. */
#pragma once

#include "lib/check/steps.h"

enum place {
    PLACE_NONE = 0,
    PLACE_TAG = TF24_PLACE_TAG,
    PLACE_BOX = TF24_PLACE_BOX,
    PLACE_LABEL = TF24_PLACE_LABEL,
    PLACE_JSON = 8,
    PLACE_MARKS = 16,
    PLACE_STEPS = 32,
    PLACE_LINE = 64
};

struct reply_search {
    struct step_reader *steps; /* as scratch */
    unsigned required;         /* places; 0 if any will do */
    bool is_strict;
};

/* Narrows the text to its answer, which in JSON still has its escapes. */
enum place reply_find_answer(struct span *text, const struct reply_search *search);

const char *place_name(enum place place);
