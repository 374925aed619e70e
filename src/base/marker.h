/* The marker that starts an item of a list: 1. 1) (1) A: - * + a bullet, or a circled number. */
#pragma once

#include "base/span.h"

/* A marker such as "(1)" or "-" could also be the start of some arithmetic, and "1." of "1.5". */
enum certainty { MARKER_NONE, MARKER_POSSIBLE, MARKER_LIKELY, MARKER_SURE };

struct list_marker {
    enum certainty certainty;
    const char *end;
};

/* The text must not start with a space. Something must follow the marker. */
struct list_marker list_marker_at(struct span text);
