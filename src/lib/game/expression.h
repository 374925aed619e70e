/* One way to make a value, as an engine records it: a numeral, or a step on smaller expressions. */
#pragma once

#include "lib/game/move.h"
#include "lib/game/numeral.h"

struct expression {
    struct expression *next; /* of the same goal */
    struct expression *a;    /* NULL for a numeral */
    struct expression *b;    /* and for a step with one operand */
    mpq_srcptr value;
    const struct run *run; /* this and the next are kept only while telling solutions apart */
    _Atomic(struct canonical *) canonical;
    uint64_t branch; /* where the search met it, which breaks ties; or else the numeral */
    double peak;     /* the size of its largest step */
    uint16_t effort; /* a sum of enum effort */
    uint16_t extras; /* its points, and its steps beyond arithmetic */
    uint8_t op;      /* a row of the operator table */
    bool b_first;
    uint8_t depth;
    uint8_t numbers;
};

/* Negative if the first is simpler. Different expressions of one value never tie. */
int expression_compare(const struct expression *first, const struct expression *second);

static inline const struct op *expression_operator(const struct expression *step)
{
    return &operator_table[step->op];
}

/* Where the order is free, the longer operand goes first, as people write it. */
static inline bool expression_writes_b_first(const struct expression *step, bool is_ordered)
{
    const bool is_free = operator_commutes(expression_operator(step)) && !is_ordered;
    return step->b && (is_free ? step->b->numbers > step->a->numbers : step->b_first);
}

/* Fills in a step that has its operator, its value, its branch, and its own size as the peak. */
static inline void expression_join(struct expression *step, struct expression *a,
                                   struct expression *b)
{
    static const struct expression none = {0};
    const struct expression *other = b ? b : &none;
    const struct op *op = expression_operator(step);
    const bool is_awkward = mpq_sgn(step->value) < 0 || !rational_is_whole(step->value);
    step->a = a;
    step->b = b;
    step->peak = LARGER(step->peak, LARGER(a->peak, other->peak));
    step->effort = (uint16_t)(op->effort + a->effort + other->effort +
                              (is_awkward ? EFFORT_OF_AWKWARD_VALUE : 0));
    step->extras = (uint16_t)(a->extras + other->extras + !(op->id & ARITHMETIC));
    step->depth = (uint8_t)(LARGER(a->depth, other->depth) + 1);
    step->numbers = (uint8_t)(a->numbers + other->numbers);
}
