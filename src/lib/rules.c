#include "lib/rules.h"

/* GMP's rational functions look for common factors even when both denominators are 1. */
static void apply_to_integers(mpq_ptr result, tf24_operator op, mpz_srcptr left, mpz_srcptr right)
{
    if (op == TF24_ADD)
        mpz_add(mpq_numref(result), left, right);
    else if (op == TF24_SUBTRACT)
        mpz_sub(mpq_numref(result), left, right);
    else
        mpz_mul(mpq_numref(result), left, right);
    if (!rational_is_whole(result))
        mpz_set_ui(mpq_denref(result), 1);
}

static void divide_by_word(mpq_ptr result, mpz_srcptr dividend, unsigned long divisor)
{
    const unsigned long common = mpz_gcd_ui(NULL, dividend, divisor);
    if (common == 1)
        mpz_set(mpq_numref(result), dividend);
    else
        mpz_tdiv_q_ui(mpq_numref(result), dividend, common);
    mpz_set_ui(mpq_denref(result), divisor / common);
}

bool operator_apply(mpq_ptr result, tf24_operator op, mpq_srcptr left, mpq_srcptr right)
{
    if (op == TF24_DIVIDE) {
        if (rational_is_zero(right))
            return false;
        if (rational_is_whole(left) && rational_is_whole(right) && mpq_sgn(right) > 0 &&
            mpz_size(mpq_numref(right)) == 1)
            divide_by_word(result, mpq_numref(left), mpz_getlimbn(mpq_numref(right), 0));
        else
            mpq_div(result, left, right);
    } else if (rational_is_whole(left) && rational_is_whole(right)) {
        apply_to_integers(result, op, mpq_numref(left), mpq_numref(right));
    } else if (op == TF24_ADD) {
        mpq_add(result, left, right);
    } else if (op == TF24_SUBTRACT) {
        mpq_sub(result, left, right);
    } else {
        mpq_mul(result, left, right);
    }
    return true;
}

char operator_symbol(tf24_operator op)
{
    return "+-*/"[__builtin_ctz(op)];
}

bool move_apply(mpq_ptr result, enum move move, mpq_srcptr a, mpq_srcptr b)
{
    const bool swap = move_puts_b_first(move);
    return operator_apply(result, move_operator(move), swap ? b : a, swap ? a : b);
}

enum need move_undo(mpq_ptr b, enum move move, mpq_srcptr a, mpq_srcptr goal)
{
    /* With the goal in the place of b, these moves give b back. */
    static const enum move inverse[MOVE_COUNT] = {
        [A_PLUS_B] = B_MINUS_A, [B_MINUS_A] = A_PLUS_B, [A_MINUS_B] = A_MINUS_B,
        [A_TIMES_B] = B_OVER_A, [B_OVER_A] = A_TIMES_B, [A_OVER_B] = A_OVER_B};

    if (rational_is_zero(a) && !operator_is_additive(move_operator(move)))
        return rational_is_zero(goal) && move != B_OVER_A ? NEED_ANYTHING : NEED_IMPOSSIBLE;
    return move_apply(b, inverse[move], a, goal) ? NEED_VALUE : NEED_IMPOSSIBLE;
}

unsigned rules_moves(const struct rules *rules)
{
    unsigned moves = 0;
    for (enum move move = 0; move < MOVE_COUNT; move++)
        if (rules->operators & move_operator(move))
            moves |= 1U << move;
    return moves;
}

const char *rules_objection(const struct rules *rules, mpq_srcptr value)
{
    return rules->no_fractions && !rational_is_whole(value) ? "fractions" : "negatives";
}
