/* The pieces that a reply is cut into. A token keeps its text, for numbers and for messages. */
#pragma once

#include "lib/game/operator.h"

enum token_kind {
    /* Arithmetic. */
    TOKEN_NUMBER,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_FRACTION, /* LaTeX's \frac */
    TOKEN_BAD_SIGN, /* a symbol that touches arithmetic and is not understood, or broken bytes */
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
    TOKEN_BARE_LABEL, /* which does so if the answer comes straight after it */
    TOKEN_WEAK_LABEL, /* which introduces an attempt, and is also ordinary prose */
    /* A line ends at either of these. A tag or an end token counts as a break. */
    TOKEN_BREAK,
    TOKEN_END
};

enum token_flag {
    FLAG_BOX = 1,       /* a bracket of \boxed{} */
    FLAG_QUOTING = 2,   /* markup that sets off code or mathematics */
    FLAG_TAG = 4,       /* a break that is a tag or an end token */
    FLAG_RECURRING = 8, /* a number whose last digit recurs */
    FLAG_SIGN = 8,      /* the same bit for a minus: it starts a number, and does not subtract */
    FLAG_GROUPED = 16,  /* a comma before three digits, or a number that has taken in its tail */
    /* These are for text that has two readings. See tokens/doubts.h. */
    FLAG_STARTS_DOUBT = 32,
    FLAG_IN_DOUBT = 64,
    FLAG_TAIL = 128
};

struct token {
    const char *start;
    uint32_t length;
    uint8_t kind;
    uint8_t other_kind; /* in the other reading, if the token is in doubt */
    uint8_t flags;
    uint8_t row; /* of an operator in the operator table */
};

/* Some tokens in a row. The reply's last token is a TOKEN_END, which no stretch includes. */
struct stretch {
    struct token *first;
    struct token *end;
};

#define KIND(name) (1U << TOKEN_##name)
#define RUN_KINDS (KIND(EQUALS) - 1) /* all arithmetic but the equals sign */
#define WORD_KINDS (KIND(BREAK) - KIND(WORD))
#define LABEL_KINDS (KIND(BREAK) - KIND(LABEL))
#define BLANK_KINDS (KIND(MARKUP) | KIND(PUNCTUATION) | KIND(BREAK))

static inline struct span token_text(const struct token *token)
{
    return (struct span){token->start, token->start + token->length};
}

static inline bool tokens_have_same_text(const struct token *first, const struct token *second)
{
    return first->length == second->length &&
           memcmp(first->start, second->start, first->length) == 0;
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

/* Whether it is the line break that ends a blank line. */
static inline bool token_ends_paragraph(const struct token *token)
{
    return token->kind == TOKEN_BREAK && token[-1].kind == TOKEN_BREAK &&
           is_one_of(*token->start, "\r\n") && is_one_of(*token[-1].start, "\r\n");
}

/* The first token from here on whose kind is not among those given, or else `end`. */
static inline struct token *tokens_skip(struct token *token, const struct token *end,
                                        unsigned kinds)
{
    while (token < end && kinds >> token->kind & 1)
        token++;
    return token;
}

/* The last token whose kind is among those given, or NULL. */
static inline struct token *stretch_find_last(struct stretch stretch, unsigned kinds)
{
    while (stretch.end > stretch.first)
        if (kinds >> (--stretch.end)->kind & 1)
            return stretch.end;
    return NULL;
}

static inline bool stretch_is_empty(struct stretch stretch)
{
    return stretch.first == stretch.end;
}

static inline bool stretch_ends_with(struct stretch stretch, enum token_kind kind)
{
    return !stretch_is_empty(stretch) && stretch.end[-1].kind == kind;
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
