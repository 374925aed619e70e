/* The different values that one part can make, in the order in which they were found. */
#pragma once

#include "lib/engine/workspace/parts.h"
#include "lib/game/value.h"

enum { NO_STEP = UINT8_MAX };

/* A cost packs the counts that make an expression less simple, the most important highest. These
 * are the shifts of the counts, and the depth is below them all. */
enum {
    COST_OF_EFFORT = 8,
    COST_OF_EXTRA = 32,
    COST_OF_NUMBER = 48,
    DEPTH_BITS = (1 << COST_OF_EFFORT) - 1
};

/* The last step of a value's simplest expression, or its numeral. */
struct origin {
    uint64_t cost;
    union {
        numeral written;
        uint32_t operands[2]; /* indexes in the sets of sides a and b, or one in this same set */
    };
    float peak;
    uint16_t split;
    uint8_t op; /* a row of the operator table, or NO_STEP */
    bool b_first;
};

/* All zeros is an empty set. Its memory belongs to the context that fills it. */
struct value_set {
    bool is_partial; /* it has only the values that have been asked for */
    size_t count;
    size_t capacity;
    struct value *items;
    struct origin *origins; /* one for each item; NULL if they are not kept */
    uint64_t *slots; /* twice the capacity; each has half a hash above an index counted from 1 */
};

#define NO_VALUE UINT32_MAX

/* Returns the value's index, or NO_VALUE. */
uint32_t value_set_find(const struct value_set *set, struct value value);

/* Keeps the value if it is new, and the origin if it is the simplest so far. The origin is NULL if
 * the set keeps none. Returns the value's index if the set has changed, or else NO_VALUE. */
uint32_t value_set_offer(struct search_context *context, struct value_set *set, struct value value,
                         const struct origin *origin);

/* Frees the hash table of a finished set, which can then only be read in order. */
void value_set_drop_index(struct search_context *context, struct value_set *set);

/* The slot where the search for a value begins. */
static inline const uint64_t *value_set_first_slot(const struct value_set *set, struct value value)
{
    return &set->slots[(uint32_t)value_hash(value) & (2 * set->capacity - 1)];
}

/* Starts to fetch the memory that an offer of the value will need. */
static inline void value_set_prefetch(const struct value_set *set, struct value value)
{
    __builtin_prefetch(value_set_first_slot(set, value));
}

/* Then this fetches the item that the offer will most likely be compared with. */
static inline void value_set_prefetch_match(const struct value_set *set, struct value value)
{
    const uint32_t index = (uint32_t)*value_set_first_slot(set, value);
    __builtin_prefetch(&set->items[index - (index > 0)]);
}

static inline bool origin_is_simpler(const struct origin *first, const struct origin *second)
{
    return first->cost != second->cost ? first->cost < second->cost : first->peak < second->peak;
}
