/* Reads the one token at the start of some text. */
#pragma once

#include "lib/check/shared/token.h"
#include "lib/game/rules.h"

/* What the meaning of a sign or a letter depends on. */
struct scanner {
    struct span rest;
    const struct rules *rules;
    const char *label;        /* the user's own, or "" */
    const struct token *last; /* the last two tokens that are not markup */
    enum token_kind kind_before_last;
    bool is_in_apostrophes;
};

void scan_token_in_general(struct scanner *scanner, struct token *token);

static inline bool starts_plain_operand(const char *next, const char *end)
{
    next += next < end && *next == ' ';
    return next < end && (is_digit(*next) || *next == '(');
}

/* Fills in a token that has only its start set. The text must not be empty or start with a space.
 * Most tokens are plain digits, parentheses, or one of + - * / before either of those. */
static inline void scan_token(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const char first = *rest->start;
    const char *end = digits_end(rest->start, rest->end);
    if (end > rest->start &&
        (end == rest->end || (unsigned char)*end < '.' || *end == '/' || *end == '<')) {
        token->kind = TOKEN_NUMBER;
    } else if (first == '(' || first == ')') {
        token->kind = first == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
        end++;
    } else if (is_one_of(first, "+-*/") && starts_plain_operand(++end, rest->end)) {
        token->kind = TOKEN_OPERATOR;
        for (int row = 0; row < ARITHMETIC_ROWS; row++)
            token->row |= (uint8_t)(row * (**operator_table[row].spellings == first));
    } else {
        scan_token_in_general(scanner, token);
        return;
    }
    token->length = (uint32_t)(end - rest->start);
    rest->start = end;
}
