/* What the forward engine knows of the parts while it works on one question. */
#pragma once

#include "lib/engine/values/enumerate.h"

struct forward_part {
    trie settled_goals[2]; /* the second for the operands of negation */
    uint32_t *exponents; /* the indexes of those values that can be exponents; NULL until needed */
    size_t exponent_count;
};

struct forward {
    struct search_context *context;
    struct value_cache values;
    struct forward_part *parts;
};
