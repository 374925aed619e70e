/* Makes all that a part can make, from all that its sides can: every numeral of its cards, every
 * step on a value of each side, and then factorials and roots for as long as they give anything. */
#pragma once

#include "lib/engine/forward/value_set.h"
#include "lib/game/supply.h"

/* A step that joins the sides of a split. */
struct joint {
    const struct op *op;
    struct value_set *sides[2]; /* a and b */
    uint16_t split;
    bool b_first;
};

/* A set in the making. */
struct making {
    struct thread *thread;
    struct part *part;
    struct value_set *set;
    struct range wanted;           /* if it is set, other values may be left out */
    const struct value *last_card; /* if given, a value is also wanted if one step with it is */
};

static inline bool range_wants(struct range range, struct value value)
{
    return !range.is_set || (value.denominator == 1 && value.numerator >= range.first &&
                             value.numerator <= range.last);
}

/* Returns whether to go on. */
typedef bool joint_visitor(void *context, const struct joint *joint);

/* These give NULL or false if the thread has stopped. */
struct value_set *part_set(struct thread *thread, struct part *part);
bool joints_visit(struct thread *thread, struct part *part, joint_visitor *visit, void *context);
bool making_run(struct making *making);

/* The stages of making_run, for one who knows which steps are wanted. */
void making_add_numerals(struct making *making);
void making_add_step(struct making *making, const struct joint *joint, uint32_t a, uint32_t b,
                     struct value result);
void making_finish(struct making *making);

/* Builds the entry's expression at `next`, and returns the end of the nodes that it has used. */
struct expression *entry_express(struct expression *next, const struct part *part,
                                 const struct value_set *set, const struct entry *entry);
