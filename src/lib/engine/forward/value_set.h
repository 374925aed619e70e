/* The values of one part, each with the last step of its simplest expression. */
#pragma once

#include "lib/engine/workspace/parts.h"
#include "lib/game/value.h"

enum { NO_STEP = UINT8_MAX };

/* The counts of an expression that add up, in the order in which they matter, and then its depth.
 */
enum {
    COST_OF_EFFORT = 8,
    COST_OF_NUMBER = 32,
    COST_OF_EXTRA = 40,
    DEPTH_BITS = (1 << COST_OF_EFFORT) - 1
};

struct entry {
    struct value value;
    uint64_t cost;
    union {
        numeral written;
        uint32_t operands[2]; /* entries of the split's sides a and b, or one of this same set */
    };
    float peak;
    uint16_t split;
    uint8_t op; /* a row of the operator table, or NO_STEP */
    bool b_first;
};

struct value_set {
    size_t count;
    size_t capacity;
    struct entry *entries;
    uint64_t *slots; /* twice the capacity: half a hash above an index that counts from 1 */
    const uint32_t *exponents; /* see meet.c */
    size_t exponent_count;
};

/* NULL if the value is not there. */
struct entry *value_set_find(const struct value_set *set, struct value value);

/* Keeps the entry if its value is new or it is simpler, and then returns where it is. */
struct entry *value_set_offer(struct thread *thread, struct value_set *set,
                              const struct entry *entry);

void value_set_free(struct thread *thread, struct value_set *set);

static inline bool entry_is_simpler(const struct entry *first, const struct entry *second)
{
    return first->cost != second->cost ? first->cost < second->cost : first->peak < second->peak;
}
