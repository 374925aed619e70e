/* The one table of operators. Their functions use plain GMP calls and no shortcut, so the trail
 * checks a solution independently of the engines' word arithmetic. */
#pragma once

#include "base/rational.h"
#include "base/span.h"
#include "tf24.h"

/* The operators that can be undone, on which the backward search and its filters rely. */
enum { ARITHMETIC = TF24_ADD | TF24_SUBTRACT | TF24_MULTIPLY | TF24_DIVIDE, ARITHMETIC_ROWS = 4 };

/* No bound reaches 2^63. */
enum { BITS_OF_ANY_BOUND = 63 };

/* An effort packs three counts into one word. A hand has at most eleven multiplications or
 * divisions, so four bits are enough for each of the first two. */
enum effort {
    EFFORT_OF_MULTIPLYING = 1,
    EFFORT_OF_DIVIDING = 1 << 4,
    EFFORT_OF_AWKWARD_VALUE = 1 << 8
};

enum priority { PRIORITY_SUM = 1, PRIORITY_PRODUCT, PRIORITY_SIGN, PRIORITY_POWER, PRIORITY_UNARY };
enum position { POSITION_BETWEEN, POSITION_BEFORE, POSITION_AFTER };

enum outcome {
    OUTCOME_EXACT,
    OUTCOME_UNDEFINED, /* or irrational */
    OUTCOME_TOO_LARGE,
    OUTCOME_ZERO_POWER, /* 0^0, which is 1 if the rules say so */
    OUTCOME_UNDECIDED   /* only for the grader's irrational numbers */
};

/* The result may be one of the operands. An operator with one operand takes it as `left`. */
typedef enum outcome operator_function(mpq_ptr result, mpq_srcptr left, mpq_srcptr right);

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
    operator_function *apply;
    /* So that a search can undo it, an operator with one operand has one of the next two
     * members. `undo` is its inverse, which is given the result as both operands. `largest_operand`
     * is the largest whole operand whose result is within any bound. */
    operator_function *undo;
    int64_t largest_operand;
};

/* The rows that have an id come first, in the order of their ids. A row without spellings ends
 * the table. */
extern const struct op operator_table[];

/* Takes the longest spelling off the start of the text. NULL if there is none. In an expression,
 * "!!" is one sign only if the operators in play have it. */
const struct op *operator_read(struct span *text, unsigned in_play, bool is_for_rules);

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

/* The operators of the set that take one operand. */
static inline unsigned operators_unary(unsigned set)
{
    unsigned unary = 0;
    for (const struct op *op = operator_of(TF24_POWER); op->id; op++)
        unary |= op->position == POSITION_BETWEEN ? 0 : op->id;
    return set & unary;
}
