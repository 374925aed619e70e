/* A reply is cut into tokens once, and no later stage looks at its characters. */
#pragma once

#include "lib/game/operator.h"

enum token_kind {
    /* Arithmetic. */
    TOKEN_NUMBER,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_FRACTION, /* LaTeX's \frac */
    TOKEN_BAD_SIGN, /* one that touches a number and is not understood, or bytes that are no text */
    TOKEN_EQUALS,
    /* Markdown or LaTeX markup, which counts as a space. */
    TOKEN_MARKUP,
    /* Prose. */
    TOKEN_COMMA, /* between two digits */
    TOKEN_PUNCTUATION,
    TOKEN_WORD, /* or several in a row */
    TOKEN_YES,
    TOKEN_NO,
    TOKEN_CLAIM, /* that there is no solution */
    TOKEN_HEDGE,
    TOKEN_LABEL,      /* which always introduces the answer */
    TOKEN_WEAK_LABEL, /* which is also ordinary prose */
    TOKEN_JSON_FIELD, /* the string in a field that is named like an answer */
    /* Each of the rest ends a line. */
    TOKEN_BREAK,
    TOKEN_THINK,
    TOKEN_THINK_END,
    TOKEN_TAG,
    TOKEN_TAG_END,
    TOKEN_END
};

enum token_flag {
    FLAG_BOX = 1,       /* a bracket of \boxed{} */
    FLAG_QUOTING = 2,   /* markup that sets off code or mathematics */
    FLAG_RECURRING = 4, /* a number whose last digit recurs */
    FLAG_GROUPED = 8 /* a number with commas between its thousands, or a comma that could be one */
};

struct token {
    const char *start;
    uint32_t length;
    uint8_t kind;
    uint8_t own_kind; /* while `kind` hides it as part of the thinking */
    uint8_t flags;
    uint8_t row; /* of an operator in the operator table; of a JSON field, its rank */
};

/* Some tokens in a row. The reply's last token is a TOKEN_END, which no stretch includes. */
struct stretch {
    struct token *first;
    struct token *end;
};

#define KIND(name) (1U << TOKEN_##name)
#define WORD_KINDS (KIND(BREAK) - KIND(WORD))

static inline struct span token_text(const struct token *token)
{
    return (struct span){token->start, token->start + token->length};
}

/* NULL unless the token is an operator. */
static inline const struct op *token_operator(const struct token *token)
{
    return token->kind == TOKEN_OPERATOR ? &operator_table[token->row] : NULL;
}

static inline bool token_is(const struct token *token, tf24_operator id)
{
    return token->kind == TOKEN_OPERATOR && operator_table[token->row].id == id;
}

static inline bool token_has_position(const struct token *token, enum position position)
{
    return token->kind == TOKEN_OPERATOR && operator_table[token->row].position == position;
}

static inline bool token_ends_operand(const struct token *token)
{
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_CLOSE ||
           token_has_position(token, POSITION_AFTER);
}

/* The first token from here on whose kind is not among those given, or else `end`. */
static inline struct token *tokens_skip(struct token *token, const struct token *end,
                                        unsigned kinds)
{
    while (token < end && kinds >> token->kind & 1)
        token++;
    return token;
}

/* A bit for each kind of token in it. */
static inline unsigned stretch_kinds(struct stretch stretch)
{
    unsigned kinds = 0;
    for (; stretch.first < stretch.end; stretch.first++)
        kinds |= 1U << stretch.first->kind;
    return kinds;
}

static inline struct span stretch_text(struct stretch stretch)
{
    return stretch.first < stretch.end
               ? (struct span){stretch.first->start, token_text(stretch.end - 1).end}
               : span_of("");
}
