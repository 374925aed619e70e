/* An expression as a short postfix program: what was written, before it is matched to the hand. */
#pragma once

#include "base/span.h"
#include "tf24.h"

/* Twelve fractions need 24. Anything longer has far too many numbers. */
enum { MOST_LITERALS = 64, MOST_NEGATIONS_IN_A_ROW = 3 };
enum { MOST_INSTRUCTIONS = 2 * MOST_LITERALS * (1 + MOST_NEGATIONS_IN_A_ROW) };

struct literal {
    mpq_t value;
    struct span text;
    bool too_long;
    size_t denominator; /* for the 3 of "3/4", the instruction that pushes the 4; otherwise 0 */
};

enum instruction_kind {
    INSTRUCTION_PUSH,
    INSTRUCTION_NEGATE,
    INSTRUCTION_APPLY,
    INSTRUCTION_APPLY_UNARY
};

struct instruction {
    enum instruction_kind kind;
    tf24_operator op;
    struct literal *literal;
};

struct program {
    size_t length;
    size_t literal_count;
    bool too_many_numbers;
    struct span foreign_operator; /* the first; NULL if none */
    struct instruction instructions[MOST_INSTRUCTIONS];
    struct literal literals[MOST_LITERALS];
};
