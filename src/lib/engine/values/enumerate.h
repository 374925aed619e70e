/* Lists all that a part can make, from all that its sides can: every numeral of its cards, every
 * step on a value of each side, and then steps with one operand until nothing is new. */
#pragma once

#include "lib/engine/values/value_set.h"
#include "lib/game/range.h"

/* The sets that an engine has asked for so far. */
struct value_cache {
    _Atomic(struct value_set *) *sets; /* by the index of the part */
    bool keeps_origins;
    bool keeps_index; /* so that value_set_find works */
};

/* One operator between the two sides of a split, in one order. */
struct pairing {
    const struct op *op;
    const struct split *split;
    uint16_t split_index;
    bool b_first;
};

/* A set that is being filled. */
struct enumeration {
    struct search_context *context;
    struct value_cache *cache;
    struct part *part;
    struct value_set *set;
    struct range wanted;           /* if it is set, values outside it may be left out */
    const struct value *last_card; /* if given, so may values that no step with it brings inside */
    /* Threads may divide a set by its values' hashes: those bits of a hash must be this share. */
    uint64_t share_bits;
    uint64_t share;
};

/* Returns whether to go on. */
typedef bool pairing_visitor(void *data, const struct pairing *pairing);

/* The walk over a part's splits and operators. Returns false if it was ended or has stopped. */
bool pairings_visit(struct search_context *context, struct part *part, pairing_visitor *visit,
                    void *data);

/* Makes the set, or completes a partial one, stores it in the cache and returns it. NULL if the
 * search has stopped. */
struct value_set *enumerate(struct enumeration enumeration);

/* The same, for all the values of a part. `set` is its partial set, or NULL. */
struct value_set *enumerate_part(struct search_context *context, struct value_cache *cache,
                                 struct part *part, struct value_set *set);

/* The stages of enumerate, for a caller that knows which steps are wanted. `a` and `b` are indexes
 * in the sets of the two sides. */
void enumerate_numerals(struct enumeration *enumeration);
void enumerate_step(struct enumeration *enumeration, const struct pairing *pairing, uint32_t a,
                    uint32_t b, struct value result);

/* Returns the result's index if the set has changed, or else NO_VALUE. */
uint32_t enumerate_unary_step(struct enumeration *enumeration, const struct op *op,
                              uint32_t operand, struct value result);

/* The order is the same whichever thread makes the set. NULL if the search has stopped. */
static inline struct value_set *part_values(struct search_context *context,
                                            struct value_cache *cache, struct part *part)
{
    struct value_set *set = atomic_load_explicit(&cache->sets[part->index], memory_order_acquire);
    return set && !set->is_partial ? set : enumerate_part(context, cache, part, set);
}

static inline bool range_wants(struct range range, struct value value)
{
    return !range.is_set || (value.denominator == 1 && value.numerator >= range.first &&
                             value.numerator <= range.last);
}
