/* Chooses the one place in a reply that holds its answer, by position and marks, never by whether
 * the answer is right. */
#pragma once

#include "lib/check/place/attempt.h"

struct found_answer {
    enum place place;
    struct stretch tokens;
    size_t offset; /* at which it starts in the reply, if the reply was folded already */
    bool thinking_is_cut_off;
};

/* Replaces the checker's tokens. `required` is a set of places, or 0 if any will do. */
struct found_answer place_find(struct checker *checker, struct span reply, unsigned required);

/* NULL for PLACE_NONE. */
const char *place_name(enum place place);
