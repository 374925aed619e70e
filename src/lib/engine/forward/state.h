/* What the forward engine knows of the parts while it works on one question. */
#pragma once

#include "lib/engine/values/enumerate.h"
#include "lib/game/trail.h"

struct forward_part {
    trie settled_goals[2];  /* the second for the operands of negation */
    struct value_set asked; /* the goals that settle has been given */
    uint32_t *exponents; /* the indexes of those values that can be exponents; NULL until needed */
    size_t exponent_count;
};

struct forward {
    struct search_context *context;
    struct value_cache values;
    struct forward_part *parts;
    unsigned largest_listed; /* a bigger side is only asked for single values */
};

/* One value in the set of a part. */
struct member {
    const struct part *part;
    const struct value_set *set;
    size_t index;
};

/* Begins an attempt at the workspace's question. Returns false when memory is short. */
bool forward_start(struct forward *forward, struct workspace *workspace, bool keeps_origins);

enum { MOST_NODES = MOST_STEPS + TF24_MAX_NUMBERS };

/* Builds the member's expression at `next`, and returns the end of the nodes that it has used. */
struct expression *member_express(const struct forward *forward, struct expression *next,
                                  struct member member);

/* By value, and then the simplest first. */
int members_compare(const void *first, const void *second);

static inline struct value value_at(struct member member)
{
    return member.set->items[member.index];
}

static inline const struct origin *origin_at(struct member member)
{
    return &member.set->origins[member.index];
}
