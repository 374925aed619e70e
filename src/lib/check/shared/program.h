/* An expression in postfix order. It holds what was written, and has not yet been matched to the
 * hand. */
#pragma once

#include "lib/check/shared/token.h"

/* Twelve fractions need 24. Anything longer has far too many numbers. */
enum { MOST_LITERALS = 64 };

struct literal {
    mpq_t value;
    const struct token *token;
    size_t denominator; /* for the 3 of "3/4", the instruction that pushes the 4; otherwise 0 */
};

/* A reading gives each push its number. "3/4" and "-3" may be one number, or steps on others. */
struct instruction {
    const struct op *op; /* NULL to push a number */
    struct literal *literal;
    mpq_srcptr number;
    bool is_absorbed; /* it is part of such a number */
    bool is_numeral;  /* the number is written with joins or a point */
};

struct program {
    const struct token *foreign_operator; /* the first that no reading can make legal, or NULL */
    struct buffer instructions;
    size_t literal_count;
    struct literal literals[MOST_LITERALS];
    mpq_t results[MOST_LITERALS]; /* for each place on the evaluator's stack */
};

static inline size_t program_length(const struct program *program)
{
    return program->instructions.length / sizeof(struct instruction);
}

static inline struct instruction *program_code(const struct program *program)
{
    return (void *)program->instructions.bytes;
}
