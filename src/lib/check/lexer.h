/* The tokens of an expression in folded text, plain or LaTeX. */
#pragma once

#include "lib/game/operator.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_FRACTION,
    TOKEN_EQUALS,
    TOKEN_MARK, /* punctuation, an arrow, or a mark of Markdown or LaTeX */
    TOKEN_WORD,
    TOKEN_GARBAGE /* a control character, or a byte that is not UTF-8 */
};

struct token {
    enum token_kind kind;
    const struct op *op; /* NULL unless it is a TOKEN_OPERATOR */
    struct span text;    /* a bracket is its last character */
};

void lexer_next(struct token *token, struct span *rest);

static inline bool token_is(struct token token, tf24_operator id)
{
    return token.op && token.op->id == id;
}
