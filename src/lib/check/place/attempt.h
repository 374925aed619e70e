/* Finds the answer in a reply that has no tag, box or label for it. */
#pragma once

#include "lib/check/shared/checker.h"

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

/* Narrows the text to its last attempt or, if there is none, to the way that it ends. */
enum place narrow_to_last_attempt(struct checker *checker, struct stretch *text);
