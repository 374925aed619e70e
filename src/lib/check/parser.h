/* Reads an expression into a postfix program. The program holds what was written, and has not
 * yet been matched to the hand. */
#pragma once

#include "lib/check/token.h"
#include "lib/game/message.h"
#include "lib/game/rules.h"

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

enum parse_status {
    PARSED,
    PARSE_MALFORMED,
    PARSE_TOO_MANY_NUMBERS,
    PARSE_TOO_DEEP,
    PARSE_NO_MEMORY
};

struct program {
    enum parse_status status;
    struct phrase explanation;            /* of any other status than PARSED or PARSE_NO_MEMORY */
    const struct token *foreign_operator; /* the first that no reading can make legal, or NULL */
    struct buffer instructions;
    size_t literal_count;
    struct literal literals[MOST_LITERALS];
    mpq_srcptr stack[MOST_LITERALS + 1]; /* for the evaluator, which leaves the first place NULL */
    mpq_t results[MOST_LITERALS];        /* for each other place on the stack */
    struct buffer digits;
};

void program_init(struct program *program);
void program_free(struct program *program);

/* Replaces the program. If `carried` is not empty, it stands in brackets before the expression. */
enum parse_status parse(struct program *program, struct stretch carried, struct stretch expression,
                        const struct rules *rules);

/* Reads a number token, with any commas between its thousands or mark of recurrence. Returns false
 * if it is too long, or memory is short. */
bool parse_number(struct program *program, mpq_ptr value, const struct token *token,
                  const struct rules *rules);

static inline size_t program_length(const struct program *program)
{
    return program->instructions.length / sizeof(struct instruction);
}

static inline struct instruction *program_code(const struct program *program)
{
    return (void *)program->instructions.bytes;
}
