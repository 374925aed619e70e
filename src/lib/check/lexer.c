#include "lib/check/lexer.h"

#include "base/basics.h"
#include "base/utf8.h"
#include "lib/text/number.h"

/* TOKEN_END marks what is only spacing. */
static const struct {
    const char *name;
    enum token_kind kind;
    tf24_operator op;
} words[] = {
    {"\\times", TOKEN_OPERATOR, TF24_MULTIPLY},
    {"\\cdot", TOKEN_OPERATOR, TF24_MULTIPLY},
    {"\\ast", TOKEN_OPERATOR, TF24_MULTIPLY},
    {"\\div", TOKEN_OPERATOR, TF24_DIVIDE},
    {"\\frac", TOKEN_FRACTION, 0},
    {"\\dfrac", TOKEN_FRACTION, 0},
    {"\\tfrac", TOKEN_FRACTION, 0},
    {"\\{", TOKEN_OPEN, 0},
    {"\\}", TOKEN_CLOSE, 0},
    {"\\sqrt", TOKEN_FOREIGN_PREFIX, 0},
    {"sqrt", TOKEN_FOREIGN_PREFIX, 0},
    {"\xE2\x88\x9A", TOKEN_FOREIGN_PREFIX, 0}, /* the square root sign */
    {"\\%", TOKEN_FOREIGN_INFIX, 0},
    {"\\boxed", TOKEN_END, 0},
    {"\\left", TOKEN_END, 0},
    {"\\right", TOKEN_END, 0},
    {"\\big", TOKEN_END, 0},
    {"\\bigl", TOKEN_END, 0},
    {"\\bigr", TOKEN_END, 0},
    {"\\quad", TOKEN_END, 0},
    {"\\qquad", TOKEN_END, 0},
    {"\\displaystyle", TOKEN_END, 0},
    {"\\,", TOKEN_END, 0},
    {"\\:", TOKEN_END, 0},
    {"\\;", TOKEN_END, 0},
    {"\\!", TOKEN_END, 0},
    {"\\ ", TOKEN_END, 0},
    {"\\\\", TOKEN_END, 0},
    {"~", TOKEN_END, 0},
};

static struct token token_of(enum token_kind kind, tf24_operator op, const char *start,
                             size_t length)
{
    return (struct token){kind, op, {start, start + length}};
}

/* A run of letters, a LaTeX command, or else one character. */
static struct token scan_word(struct span rest)
{
    const bool is_command = *rest.start == '\\' && span_length(rest) > 1;
    const char *first = rest.start + is_command;
    struct span word = {rest.start, first};
    while (word.end < rest.end && is_letter(*word.end))
        word.end++;
    if (word.end == first)
        word.end += utf8_decode(first, (size_t)(rest.end - first)).length;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_is(word, words[i].name))
            return (struct token){words[i].kind, words[i].op, word};
    return (struct token){TOKEN_UNKNOWN, 0, word};
}

__attribute__((noinline)) static struct token scan_number_or_word(struct span rest)
{
    const char *end = number_end(rest);
    const bool runs_on = end < rest.end && is_letter(*end) && to_lower(*end) != 'x';
    if (end == rest.start || (runs_on && is_letter(*rest.start)))
        return scan_word(rest);
    return (struct token){TOKEN_NUMBER, 0, {rest.start, end}};
}

static struct token scan(struct span rest)
{
    const bool is_doubled = span_length(rest) > 1 && rest.start[0] == rest.start[1];
    switch (*rest.start) {
    case '+':
        return token_of(TOKEN_OPERATOR, TF24_ADD, rest.start, 1);
    case '-':
        return token_of(TOKEN_OPERATOR, TF24_SUBTRACT, rest.start, 1);
    case 'x':
    case 'X':
        return token_of(TOKEN_OPERATOR, TF24_MULTIPLY, rest.start, 1);
    case '*':
    case '/':
        if (is_doubled)
            return token_of(TOKEN_FOREIGN_INFIX, 0, rest.start, 2);
        return token_of(TOKEN_OPERATOR, *rest.start == '*' ? TF24_MULTIPLY : TF24_DIVIDE,
                        rest.start, 1);
    case '^':
    case '%':
        return token_of(TOKEN_FOREIGN_INFIX, 0, rest.start, 1);
    case '!':
        return token_of(TOKEN_FOREIGN_POSTFIX, 0, rest.start, 1);
    case '(':
    case '[':
    case '{':
        return token_of(TOKEN_OPEN, 0, rest.start, 1);
    case ')':
    case ']':
    case '}':
        return token_of(TOKEN_CLOSE, 0, rest.start, 1);
    default:
        return scan_number_or_word(rest);
    }
}

struct token lexer_next(struct span *rest)
{
    while (!span_is_empty(*rest)) {
        if (is_space(*rest->start)) {
            rest->start++;
            continue;
        }
        const struct token token =
            is_digit(*rest->start)
                ? (struct token){TOKEN_NUMBER, 0, {rest->start, number_end(*rest)}}
                : scan(*rest);
        rest->start = token.text.end;
        if (token.kind != TOKEN_END)
            return token;
    }
    return (struct token){TOKEN_END, 0, *rest};
}
