/* The one table of operators. Their functions use plain GMP calls and no shortcut, so the trail
 * checks a solution independently of the engines' word arithmetic. */
#pragma once

#include "base/rational.h"
#include "base/span.h"
#include "tf24.h"

/* The operators that can be undone, on which the backward search and its filters rely. */
enum { ARITHMETIC = TF24_ADD | TF24_SUBTRACT | TF24_MULTIPLY | TF24_DIVIDE };

#define UNARY_OPERATORS ((unsigned)(TF24_FACTORIAL | TF24_SQUARE_ROOT))

/* No bound reaches 2^63, which lies between 20! and 21!. */
enum { BITS_OF_ANY_BOUND = 63, LARGEST_FACTORIAL = 20 };

/* Counts of these share a word. Only the last can be above eleven, so none spills over. */
enum effort {
    EFFORT_OF_MULTIPLYING = 1,
    EFFORT_OF_DIVIDING = 1 << 4,
    EFFORT_OF_AWKWARD_VALUE = 1 << 8
};

enum priority { PRIORITY_SUM = 1, PRIORITY_PRODUCT, PRIORITY_POWER, PRIORITY_UNARY };
enum position { POSITION_BETWEEN, POSITION_BEFORE, POSITION_AFTER };

struct op {
    tf24_operator id;         /* 0 for one that no rules allow, which is read only to be refused */
    const char *spellings[6]; /* in folded text; the first is the one printed */
    enum position position;
    enum priority priority;
    bool is_inverse; /* it undoes another, and so neither commutes nor associates */
    bool groups_right;
    char letter; /* another name, for rules only */
    enum effort effort;
    const char *pretty;
    const char *latex[3]; /* before, between and after its operands */
    /* Returns false where the result is undefined, irrational, or far above any bound. It may be
     * one of the operands. An operator with one operand takes it as `left`. */
    bool (*apply)(mpq_ptr result, mpq_srcptr left, mpq_srcptr right);
};

/* Those with an id come first, in its order. A row without spellings is the end. */
extern const struct op operator_table[];

/* Takes the longest spelling off the start of the text. NULL if there is none. */
const struct op *operator_read(struct span *text, bool is_for_rules);

/* Adds the symbols of a set of operators, with spaces between. */
void operators_write(struct buffer *text, unsigned set);

static inline const struct op *operator_of(tf24_operator id)
{
    const struct op *op = &operator_table[__builtin_ctz(id)];
    assert(op->id == id);
    return op;
}

static inline bool operator_commutes(const struct op *op)
{
    return !op->is_inverse && !op->groups_right;
}

static inline bool operator_apply(mpq_ptr result, tf24_operator id, mpq_srcptr left,
                                  mpq_srcptr right)
{
    return operator_of(id)->apply(result, left, right);
}
