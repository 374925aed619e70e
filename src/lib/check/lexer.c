#include "lib/check/lexer.h"

#include "base/utf8.h"
#include "lib/text/number.h"

/* TOKEN_END marks what is only spacing. */
static const struct {
    const char *name;
    enum token_kind kind;
} words[] = {{"\\frac", TOKEN_FRACTION},
             {"\\dfrac", TOKEN_FRACTION},
             {"\\tfrac", TOKEN_FRACTION},
             {"\\{", TOKEN_OPEN},
             {"\\}", TOKEN_CLOSE},
             {"\\boxed", TOKEN_END},
             {"\\left", TOKEN_END},
             {"\\right", TOKEN_END},
             {"\\big", TOKEN_END},
             {"\\bigl", TOKEN_END},
             {"\\bigr", TOKEN_END},
             {"\\quad", TOKEN_END},
             {"\\qquad", TOKEN_END},
             {"\\displaystyle", TOKEN_END},
             {"\\,", TOKEN_END},
             {"\\:", TOKEN_END},
             {"\\;", TOKEN_END},
             {"\\!", TOKEN_END},
             {"\\ ", TOKEN_END},
             {"\\\\", TOKEN_END},
             {"~", TOKEN_END},
             {"&", TOKEN_END},
             {"\\(", TOKEN_MARK},
             {"\\)", TOKEN_MARK},
             {"\\[", TOKEN_MARK},
             {"\\]", TOKEN_MARK},
             {"\u3002", TOKEN_MARK}};

/* A run of letters, a LaTeX command, or else one character. */
static struct token scan_word(struct span rest)
{
    const bool is_command = *rest.start == '\\' && span_length(rest) > 1;
    const char *first = rest.start + is_command;
    struct span word = {rest.start, first};
    while (word.end < rest.end && is_letter(*word.end))
        word.end++;
    enum token_kind kind = TOKEN_WORD;
    if (word.end == first) {
        const struct utf8_character character = utf8_decode(first, (size_t)(rest.end - first));
        word.end += character.length;
        if (!character.valid || utf8_is_control(character.code))
            kind = TOKEN_GARBAGE;
        else if (character.length == 1 && !is_command)
            kind = TOKEN_MARK;
    }
    for (size_t i = 0;
         i < COUNT_OF(words) && (is_command || kind != TOKEN_MARK || is_one_of(*first, "~&")); i++)
        if (span_is(word, words[i].name))
            return (struct token){words[i].kind, NULL, word};
    return (struct token){kind, NULL, word};
}

__attribute__((noinline)) static struct token scan_number_or_word(struct span rest)
{
    const char *end = number_end(rest);
    const bool runs_on = end < rest.end && is_letter(*end) && to_lower(*end) != 'x';
    if (end == rest.start || (runs_on && is_letter(*rest.start)))
        return scan_word(rest);
    return (struct token){TOKEN_NUMBER, NULL, {rest.start, end}};
}

void lexer_next(struct token *token, struct span *rest)
{
    do {
        const char *start = rest->start;
        while (start < rest->end && is_space(*start))
            start++;
        struct span after = {start, rest->end};
        *token = (struct token){TOKEN_END, NULL, {start, start + 1}};
        if (span_is_empty(after))
            token->text.end = start;
        else if (is_digit(*start))
            *token = (struct token){TOKEN_NUMBER, NULL, {start, number_end(after)}};
        else if (*start == '(' || *start == '[' || *start == '{')
            token->kind = TOKEN_OPEN;
        else if (*start == ')' || *start == ']' || *start == '}')
            token->kind = TOKEN_CLOSE;
        else if ((*start == '=' || *start == '-') && span_length(after) > 1 && start[1] == '>')
            *token = (struct token){TOKEN_MARK, NULL, {start, start + 2}};
        else if (*start == '=')
            *token = (struct token){
                TOKEN_EQUALS, NULL, {start, start + 1 + span_starts_with(after, "==")}};
        else if ((token->op = operator_read(&after, false)))
            *token = (struct token){TOKEN_OPERATOR, token->op, {start, after.start}};
        else
            *token = scan_number_or_word(after);
        rest->start = token->text.end;
    } while (token->kind == TOKEN_END && !span_is_empty(token->text));
}
