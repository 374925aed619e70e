/* The tokens of an expression in folded text, plain or LaTeX. */
#ifndef CHECK_LEXER_H
#define CHECK_LEXER_H

#include "base/span.h"
#include "tf24.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_FRACTION,
    TOKEN_FOREIGN_PREFIX, /* operators that no rules allow */
    TOKEN_FOREIGN_INFIX,
    TOKEN_FOREIGN_POSTFIX,
    TOKEN_UNKNOWN
};

struct token {
    enum token_kind kind;
    tf24_operator op; /* 0 unless it is a TOKEN_OPERATOR */
    struct span text; /* a bracket is its last character */
};

struct token lexer_next(struct span *rest);

#endif
