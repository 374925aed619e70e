/* scan.c reads single tokens. This adds what depends on the line or on the brackets: list markers,
 * brackets that are prose, and line breaks in the middle of an expression. */
#include "lib/check/lexer.h"

#include "lib/check/scan.h"

/* Tokens are known by their indexes, as the array may move. Token 0 is a line break that stands
 * before the reply, so an index of 0 can also mean none. */
struct lexer {
    struct checker *checker;
    struct scanner scanner;
    enum certainty least;
    size_t count;
    size_t last; /* that is not markup */
    size_t last_prose;
    size_t last_equals;
    size_t line_end; /* the first break since the last arithmetic, if no prose has followed it */
    size_t before_line_end;
};

static struct token *token_at(const struct lexer *lexer, size_t index)
{
    return (struct token *)(void *)lexer->checker->tokens.bytes + index;
}

/* Braces are matched apart from other brackets, so that a box closes whatever is wrong inside it.
 * A pair that holds prose or a list is prose, and a pair round a whole equation is only markup. */
static void match_bracket(struct lexer *lexer, struct token *bracket)
{
    const bool is_brace = is_one_of(token_text(bracket).end[-1], "{}");
    struct buffer *open = &lexer->checker->open_brackets[is_brace];
    size_t index = lexer->count;
    if (bracket->kind == TOKEN_OPEN)
        buffer_add(open, &index, sizeof index);
    if (bracket->kind == TOKEN_OPEN || open->length == 0)
        return;
    open->length -= sizeof index;
    memcpy(&index, open->bytes + open->length, sizeof index);
    struct token *opening = token_at(lexer, index);
    bracket->flags = opening->flags;
    if (lexer->last_prose > index || lexer->last_equals > index)
        opening->kind = bracket->kind =
            lexer->last_prose > index ? TOKEN_PUNCTUATION : TOKEN_MARKUP;
}

/* Arithmetic goes on over a line break if the one line cannot end, or the other cannot begin. */
static void join_lines(struct lexer *lexer, const struct token *next)
{
    const char after = *token_text(next).end;
    const bool starts_negative = token_is(next, TF24_SUBTRACT) && !is_space(after);
    const bool must_join = !token_ends_operand(token_at(lexer, lexer->before_line_end)) ||
                           next->kind == TOKEN_EQUALS || next->kind == TOKEN_CLOSE ||
                           (token_has_position(next, POSITION_BETWEEN) && !starts_negative);
    for (size_t i = lexer->line_end; must_join && i < lexer->count; i++)
        token_at(lexer, i)->kind = TOKEN_MARKUP;
}

/* Makes room for a token that starts where the scanner is. NULL when memory is short. */
static inline struct token *new_token(struct lexer *lexer)
{
    struct buffer *tokens = &lexer->checker->tokens;
    tokens->length = (lexer->count + 1) * sizeof(struct token);
    if (!buffer_reserve(tokens, sizeof(struct token))) {
        lexer->checker->error = TF24_ERROR_MEMORY;
        return NULL;
    }
    lexer->scanner.last = token_at(lexer, lexer->last);
    struct token *token = token_at(lexer, lexer->count + 1);
    *token = (struct token){.start = lexer->scanner.rest.start};
    return token;
}

static void keep_token(struct lexer *lexer, struct token *added)
{
    struct scanner *scanner = &lexer->scanner;
    if (added->kind == TOKEN_WORD && added[-1].kind == TOKEN_WORD) {
        added[-1].length = (uint32_t)(token_text(added).end - added[-1].start);
        return;
    }
    lexer->count++;
    if (added->kind == TOKEN_OPEN || added->kind == TOKEN_CLOSE)
        match_bracket(lexer, added);
    if (added->kind == TOKEN_MARKUP)
        return;
    if (added->kind < TOKEN_MARKUP && lexer->line_end != 0 && !span_is_empty(scanner->rest))
        join_lines(lexer, added);
    const bool is_line_break = added->kind == TOKEN_BREAK && *added->start != '<';
    if (is_line_break && scanner->last->kind < TOKEN_MARKUP) {
        lexer->line_end = lexer->count;
        lexer->before_line_end = lexer->last;
    } else if (!is_line_break) {
        lexer->line_end = 0;
    }
    if (added->kind == TOKEN_EQUALS)
        lexer->last_equals = lexer->count;
    else if ((added->kind > TOKEN_MARKUP && !is_line_break &&
              !(added->flags & (FLAG_GROUPED | FLAG_BOX))) ||
             (added->kind == TOKEN_NUMBER && scanner->last->kind == TOKEN_NUMBER))
        lexer->last_prose = lexer->count;
    scanner->kind_before_last = scanner->last->kind;
    lexer->last = lexer->count;
}

/* In "- 2 = 13" the sign goes on from the last result, and is no bullet. */
static bool precedes_lone_number(struct span text)
{
    while (!span_is_empty(text) && (is_digit(*text.start) || *text.start == ' '))
        text.start++;
    return span_starts_with(text, "=");
}

/* Returns the end of the list marker or the rule such as "---" that starts here, or NULL. */
static const char *marker_end(struct lexer *lexer)
{
    const struct scanner *scanner = &lexer->scanner;
    const struct span rest = scanner->rest;
    const bool starts_line = scanner->last->kind >= TOKEN_BREAK;
    const bool follows_result =
        scanner->last->kind == TOKEN_NUMBER && scanner->kind_before_last == TOKEN_EQUALS;
    if (!starts_line && !(follows_result && is_digit(*rest.start)) &&
        scanner->last->kind <= TOKEN_COMMA)
        return NULL;
    const char *end = rest.start;
    while (end < rest.end && *end == *rest.start && is_one_of(*end, "-=*_"))
        end++;
    if (end - rest.start >= 3 && (end == rest.end || is_space(*end)))
        return end;
    const struct list_marker marker = list_marker_at(rest);
    const bool is_in_brackets = lexer->checker->open_brackets[0].length > 0;
    if (marker.certainty == MARKER_NONE ||
        (is_one_of(*rest.start, "-*+") &&
         precedes_lone_number((struct span){marker.end, rest.end})) ||
        (marker.certainty == MARKER_SURE && is_in_brackets &&
         (lexer->line_end != 0 || !starts_line)))
        return NULL;
    /* Within a line, a marker must be plainly one, and have a step straight after it. */
    if (!starts_line && !follows_result &&
        (marker.certainty < MARKER_LIKELY || rest.end - marker.end < 2 ||
         !(is_digit(marker.end[1]) || marker.end[1] == '(')))
        return NULL;
    lexer->checker->markers_seen |= 1U << marker.certainty;
    return marker.certainty >= lexer->least ? marker.end : NULL;
}

struct stretch tokenise(struct checker *checker, struct span text, enum certainty least)
{
    struct lexer lexer = {checker, {text, .rules = checker->rules}, .least = least};
    struct span *rest = &lexer.scanner.rest;
    buffer_clear(&checker->tokens);
    buffer_clear(&checker->open_brackets[0]);
    buffer_clear(&checker->open_brackets[1]);
    buffer_add(&checker->tokens, &(struct token){text.start, .kind = TOKEN_BREAK},
               sizeof(struct token));
    if (checker->tokens.failed)
        checker->error = TF24_ERROR_MEMORY;
    for (struct token *token; checker_add_work(checker, 1); keep_token(&lexer, token)) {
        while (!span_is_empty(*rest) && is_space(*rest->start) && !is_one_of(*rest->start, "\r\n"))
            rest->start++;
        if (!(token = new_token(&lexer)))
            break;
        if (span_is_empty(*rest)) {
            token->kind = TOKEN_END;
            break;
        }
        const char *end = marker_end(&lexer);
        if (end) {
            token->kind = TOKEN_PUNCTUATION;
            token->length = (uint32_t)(end - rest->start);
            rest->start = end;
        } else {
            scan_token(&lexer.scanner, token);
        }
    }
    if (checker->open_brackets[0].failed || checker->open_brackets[1].failed)
        checker->error = TF24_ERROR_MEMORY;
    return checker->error
               ? (struct stretch){NULL, NULL}
               : (struct stretch){token_at(&lexer, 1), token_at(&lexer, lexer.count + 1)};
}
