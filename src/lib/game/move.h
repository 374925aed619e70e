/* The six ways in which arithmetic combines two values, a and b, and how each is undone. */
#pragma once

#include "lib/game/rules.h"

/* A set of moves has the bit 1 << move for each. */
enum move { A_PLUS_B, B_MINUS_A, A_MINUS_B, A_TIMES_B, B_OVER_A, A_OVER_B, MOVE_COUNT };

enum { ALL_MOVES = (1 << MOVE_COUNT) - 1 };

static inline const struct op *move_operator(enum move move)
{
    static const tf24_operator ids[MOVE_COUNT] = {
        [A_PLUS_B] = TF24_ADD,       [B_MINUS_A] = TF24_SUBTRACT, [A_MINUS_B] = TF24_SUBTRACT,
        [A_TIMES_B] = TF24_MULTIPLY, [B_OVER_A] = TF24_DIVIDE,    [A_OVER_B] = TF24_DIVIDE};
    return &operator_table[__builtin_ctz(ids[move])];
}

static inline bool move_puts_b_first(enum move move)
{
    return move == B_MINUS_A || move == B_OVER_A;
}

static inline bool move_apply(mpq_ptr result, enum move move, mpq_srcptr a, mpq_srcptr b)
{
    const bool swap = move_puts_b_first(move);
    return move_operator(move)->apply(result, swap ? b : a, swap ? a : b) == OUTCOME_EXACT;
}

/* With the goal in the place of b, this move gives b back. */
static inline enum move move_inverse(enum move move)
{
    static const enum move inverses[MOVE_COUNT] = {
        [A_PLUS_B] = B_MINUS_A, [B_MINUS_A] = A_PLUS_B, [A_MINUS_B] = A_MINUS_B,
        [A_TIMES_B] = B_OVER_A, [B_OVER_A] = A_TIMES_B, [A_OVER_B] = A_OVER_B};
    return inverses[move];
}

static inline unsigned moves_allowed(const struct rules *rules)
{
    assert(rules_are_arithmetic(rules));
    unsigned moves = 0;
    for (enum move move = 0; move < MOVE_COUNT; move++)
        moves |= rules->operators & move_operator(move)->id ? 1U << move : 0;
    return moves;
}
