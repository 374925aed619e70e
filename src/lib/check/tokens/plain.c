#include "lib/check/tokens/plain.h"

enum { LONGEST_PLAIN_TEXT = 256 };

/* Gives the kind of the token at `next`, and sets its length and row. TOKEN_END if it is not plain.
 */
static enum token_kind scan(struct token *token, const char *next, const char *end)
{
    *token = (struct token){next, .length = 1};
    if (is_digit(*next)) {
        token->length = (uint32_t)(digits_end(next, end) - next);
        return TOKEN_NUMBER;
    }
    if (*next == '(' || *next == ')')
        return *next == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
    while (token->row < ARITHMETIC_ROWS && **operator_table[token->row].spellings != *next)
        token->row++;
    return token->row < ARITHMETIC_ROWS ? TOKEN_OPERATOR : TOKEN_END;
}

struct stretch tokenise_if_plain(struct checker *checker, struct span text, enum token_flag flags)
{
    static const struct stretch none = {NULL, NULL};
    if (span_length(text) > LONGEST_PLAIN_TEXT || checker->grading->label.length > 0 ||
        checker->grading->reads_whole)
        return none;
    buffer_clear(&checker->tokens);
    struct token *const before =
        buffer_extend(&checker->tokens, (span_length(text) + 2) * sizeof *before);
    if (!checker_check_buffer(checker, &checker->tokens) || !before)
        return none;
    *before = (struct token){text.start, .kind = TOKEN_BREAK, .flags = (uint8_t)flags};
    struct token *token = before + 1;
    bool wants_operand = true;
    int depth = 0;
    for (const char *next = text.start; next < text.end; next++) {
        if (*next == ' ')
            continue;
        const enum token_kind kind = scan(token, next, text.end);
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
        if (kind == TOKEN_END || depth < 0 ||
            wants_operand != (kind == TOKEN_NUMBER || kind == TOKEN_OPEN))
            return none;
        wants_operand = kind == TOKEN_OPERATOR || kind == TOKEN_OPEN;
        token->kind = (uint8_t)kind;
        next += token++->length - 1;
    }
    /* A lone number is no expression, and "(2)" at the start may be a list marker. */
    if (wants_operand || depth > 0 || token - before < 4 ||
        (before[1].kind == TOKEN_OPEN && before[3].kind == TOKEN_CLOSE))
        return none;
    *token = (struct token){text.end, .kind = TOKEN_END};
    checker->tokens.length = (size_t)(token + 1 - before) * sizeof *token;
    checker->needs_text_above = false;
    return (struct stretch){before + 1, token};
}
