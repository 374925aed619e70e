/* One way to make a value, as an engine records it: a card, or a move that joins two smaller ones.
 */
#pragma once

#include "lib/game/move.h"

struct expression {
    struct expression *next; /* of the same goal */
    struct expression *a;    /* NULL for a card */
    struct expression *b;
    mpq_srcptr value;
    const struct run *run; /* this and the next are kept only while telling solutions apart */
    struct canonical *canonical;
    uint64_t branch; /* where the search met it, which breaks ties; for a card, its index */
    enum move move;
    uint16_t effort; /* a sum of enum effort */
    uint8_t depth;
    uint8_t numbers;
};

/* Negative if the first is simpler. Different expressions of one value never tie. */
int expression_compare(const struct expression *first, const struct expression *second);

static inline struct expression expression_join(struct expression *a, enum move move,
                                                struct expression *b, mpq_srcptr value,
                                                uint64_t branch)
{
    unsigned effort = move_operator(move)->effort + a->effort + b->effort;
    if (mpq_sgn(value) < 0 || !rational_is_whole(value))
        effort += EFFORT_OF_AWKWARD_VALUE;
    return (struct expression){.a = a,
                               .b = b,
                               .value = value,
                               .branch = branch,
                               .move = move,
                               .effort = (uint16_t)effort,
                               .depth = (uint8_t)(LARGER(a->depth, b->depth) + 1),
                               .numbers = (uint8_t)(a->numbers + b->numbers)};
}
