/* The rules of play as data, and the one place where a step is worked out. */
#ifndef LIB_RULES_H
#define LIB_RULES_H

#include "lib/rational.h"
#include "tf24.h"

enum { ALL_OPERATORS = TF24_ADD | TF24_SUBTRACT | TF24_MULTIPLY | TF24_DIVIDE };

struct rules {
    unsigned operators;
    bool no_fractions;
    bool no_negatives;
    bool subset;
};

/* The six ways to combine two values, a and b. A set of moves has the bit 1 << move for each. */
enum move { A_PLUS_B, B_MINUS_A, A_MINUS_B, A_TIMES_B, B_OVER_A, A_OVER_B, MOVE_COUNT };

enum { ALL_MOVES = (1 << MOVE_COUNT) - 1 };

/* What b has to be for a move to make its goal. */
enum need { NEED_IMPOSSIBLE, NEED_VALUE, NEED_ANYTHING };

/* Returns false for a division by zero. The result may be one of the operands. */
bool operator_apply(mpq_ptr result, tf24_operator op, mpq_srcptr left, mpq_srcptr right);
char operator_symbol(tf24_operator op);

bool move_apply(mpq_ptr result, enum move move, mpq_srcptr a, mpq_srcptr b);
enum need move_undo(mpq_ptr b, enum move move, mpq_srcptr a, mpq_srcptr goal);

unsigned rules_moves(const struct rules *rules);

/* "fractions" or "negatives", for a value that the rules do not allow. */
const char *rules_objection(const struct rules *rules, mpq_srcptr value);

static inline tf24_operator move_operator(enum move move)
{
    static const tf24_operator operators[MOVE_COUNT] = {
        [A_PLUS_B] = TF24_ADD,       [B_MINUS_A] = TF24_SUBTRACT, [A_MINUS_B] = TF24_SUBTRACT,
        [A_TIMES_B] = TF24_MULTIPLY, [B_OVER_A] = TF24_DIVIDE,    [A_OVER_B] = TF24_DIVIDE};
    return operators[move];
}

static inline bool move_puts_b_first(enum move move)
{
    return move == B_MINUS_A || move == B_OVER_A;
}

/* Removes the first move from a non-empty set. */
static inline enum move moves_take(unsigned *moves)
{
    const enum move move = (enum move)__builtin_ctz(*moves);
    *moves &= *moves - 1;
    return move;
}

static inline bool operator_is_additive(tf24_operator op)
{
    return op == TF24_ADD || op == TF24_SUBTRACT;
}

static inline bool operator_is_inverse(tf24_operator op)
{
    return op == TF24_SUBTRACT || op == TF24_DIVIDE;
}

static inline bool rules_allow(const struct rules *rules, mpq_srcptr value)
{
    return !(rules->no_negatives && mpq_sgn(value) < 0) &&
           !(rules->no_fractions && !rational_is_whole(value));
}

#endif
