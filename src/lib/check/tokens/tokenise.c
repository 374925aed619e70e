/* one_token.c reads single tokens. This adds what depends on the line or on the brackets: list
 * markers, brackets that are prose, and line breaks in the middle of an expression. */
#include "lib/check/tokens/tokenise.h"

#include "base/marker.h"
#include "lib/check/tokens/doubts.h"
#include "lib/check/tokens/one_token.h"
#include "lib/check/tokens/plain.h"
#include "lib/text/fold.h"

/* Tokens are known by their indexes, as the array may move. Token 0 is a line break that stands
 * before the reply, so an index of 0 can also mean none. */
struct lexer {
    struct checker *checker;
    struct scanner scanner;
    size_t count;
    size_t last; /* that is not markup */
    size_t last_prose;
    size_t last_equals;
    size_t line_start;
    size_t line_end; /* the first break since the last arithmetic, if no prose has followed it */
    size_t before_line_end;
    bool has_operand; /* in the present run */
    bool has_result;  /* on the present line */
    bool may_have_tails;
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
    lexer->checker->needs_text_above |= open->length == 0;
    if (bracket->kind == TOKEN_OPEN || open->length == 0)
        return;
    open->length -= sizeof index;
    memcpy(&index, open->bytes + open->length, sizeof index);
    struct token *opening = token_at(lexer, index);
    bracket->flags = opening->flags & FLAG_BOX;
    if (lexer->last_prose > index || lexer->last_equals > index)
        opening->kind = bracket->kind =
            lexer->last_prose > index ? TOKEN_PUNCTUATION : TOKEN_MARKUP;
    /* "left(4 6)" is no function. */
    if (opening->kind == TOKEN_PUNCTUATION && opening[-1].kind == TOKEN_BAD_SIGN &&
        is_letter(*opening[-1].start))
        opening[-1].kind = TOKEN_WORD;
}

/* Arithmetic goes on over a line break if the one line cannot end, or the other cannot begin. */
static bool continues_line(const struct lexer *lexer, const struct token *next)
{
    const struct span rest = {token_text(next).end, lexer->scanner.rest.end};
    if (lexer->line_end == 0 || next->kind >= TOKEN_MARKUP || span_is_empty(rest))
        return false;
    const bool starts_negative = token_is(next, TF24_SUBTRACT) && !is_space(*rest.start);
    return !token_ends_operand(token_at(lexer, lexer->before_line_end)) ||
           next->kind == TOKEN_EQUALS || next->kind == TOKEN_CLOSE ||
           (token_has_position(next, POSITION_BETWEEN) && !starts_negative);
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

/* A run can go on in the next line only if it has an operand, and never over a blank line. */
static void end_line(struct lexer *lexer, const struct token *line_break)
{
    if (token_ends_paragraph(line_break)) {
        lexer->line_end = 0;
        buffer_clear(&lexer->checker->open_brackets[0]);
    } else if (lexer->has_operand && lexer->scanner.last->kind < TOKEN_MARKUP) {
        lexer->line_end = lexer->count;
        lexer->before_line_end = lexer->last;
    }
    lexer->line_start = lexer->count;
    lexer->has_result = false;
}

INLINED void keep_token(struct lexer *lexer, struct token *added)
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
    if (continues_line(lexer, added)) {
        for (struct token *token = token_at(lexer, lexer->line_end); token < added; token++)
            token->kind = TOKEN_MARKUP;
        lexer->has_operand = true;
    }
    const bool is_line_break = added->kind == TOKEN_BREAK && !(added->flags & FLAG_TAG);
    if (is_line_break)
        end_line(lexer, added);
    else
        lexer->line_end = 0;
    lexer->has_result |= added->kind == TOKEN_EQUALS && lexer->has_operand;
    lexer->has_operand = added->kind <= TOKEN_EQUALS &&
                         (lexer->has_operand || (KIND(NUMBER) | KIND(OPEN)) >> added->kind & 1);
    const bool is_second_number =
        added->kind == TOKEN_NUMBER && scanner->last->kind == TOKEN_NUMBER;
    const bool may_be_tail =
        (added->kind == TOKEN_COMMA && added->flags & FLAG_GROUPED) ||
        (is_second_number &&
         starts_with_proper_fraction((struct span){added->start, scanner->rest.end}));
    if (may_be_tail)
        lexer->may_have_tails = true;
    else if (added->kind == TOKEN_EQUALS)
        lexer->last_equals = lexer->count;
    else if (is_second_number ||
             (added->kind > TOKEN_MARKUP && !is_line_break && !(added->flags & FLAG_BOX)))
        lexer->last_prose = lexer->count;
    scanner->kind_before_last = scanner->last->kind;
    lexer->last = lexer->count;
}

/* Adds the next token. Returns false if memory is short. */
INLINED bool add_token(struct lexer *lexer)
{
    struct token *token = new_token(lexer);
    if (!token)
        return false;
    scan_token(&lexer->scanner, token);
    keep_token(lexer, token);
    return true;
}

/* Adds a token of the given kind, up to `end`. */
static void add_token_as(struct lexer *lexer, enum token_kind kind, const char *end)
{
    struct token *token = new_token(lexer);
    if (!token)
        return;
    token->kind = (uint8_t)kind;
    token->length = (uint32_t)(end - token->start);
    lexer->scanner.rest.start = end;
    keep_token(lexer, token);
}

/* A bracket that prose has left open on an earlier line does not count. */
static bool is_in_brackets(const struct lexer *lexer)
{
    const struct buffer *open = &lexer->checker->open_brackets[0];
    size_t index = 0;
    if (open->length > 0)
        memcpy(&index, open->bytes + open->length - sizeof index, sizeof index);
    return index > SMALLER(lexer->line_start, lexer->last_prose);
}

/* Returns the list marker, or the rule such as "---", that may start here. */
static struct list_marker find_marker(const struct lexer *lexer)
{
    static const struct list_marker none = {MARKER_NONE, NULL};
    const struct scanner *scanner = &lexer->scanner;
    const struct span rest = scanner->rest;
    const enum token_kind last = token_at(lexer, lexer->last)->kind;
    const bool starts_line = last == TOKEN_BREAK;
    const bool follows_result = last == TOKEN_NUMBER && scanner->kind_before_last == TOKEN_EQUALS;
    if (!starts_line && !(follows_result && is_digit(*rest.start)) && last <= TOKEN_COMMA)
        return none;
    const char *end = rest.start;
    while (end < rest.end && *end == *rest.start && is_one_of(*end, "-=*_"))
        end++;
    if (end - rest.start >= 3 && (end == rest.end || is_space(*end)))
        return (struct list_marker){MARKER_SURE, end};
    const struct list_marker marker = list_marker_at(rest);
    if (marker.certainty == MARKER_NONE ||
        (marker.certainty == MARKER_SURE && is_in_brackets(lexer) &&
         (lexer->line_end != 0 || !starts_line)) ||
        (marker.end[-1] == ',' && (!starts_line || is_digit(*marker.end))))
        return none;
    /* Within a line, a marker must be plainly one, and have a step straight after it. */
    const bool is_plain = marker.certainty >= MARKER_LIKELY && rest.end - marker.end >= 2 &&
                          (is_digit(marker.end[1]) || is_one_of(marker.end[1], "(\\$"));
    return starts_line || follows_result || is_plain ? marker : none;
}

/* "1.3*5" starts with the number 1.3, or else is item 1 of a list. */
static void add_number_with_point(struct lexer *lexer, const char *point)
{
    const size_t index = lexer->count + 1;
    if (!add_token(lexer) || token_at(lexer, index)->flags)
        return;
    const char *end = lexer->scanner.rest.start;
    const struct token tail[] = {{point, 1, .kind = TOKEN_COMMA},
                                 {point + 1, (uint32_t)(end - point - 1), .kind = TOKEN_NUMBER},
                                 {end, .kind = TOKEN_END}};
    lexer->checker->tokens.length = (index + 1) * sizeof(struct token);
    buffer_add(&lexer->checker->tokens, tail, sizeof tail);
    if (checker_check_buffer(lexer->checker, &lexer->checker->tokens)) {
        lexer->count += 2;
        doubt_mark_tail(token_at(lexer, index), 2, true);
    }
}

/* In "- 2 = 13" the sign goes on from the last result, and in "(2) + (4)" an operator follows. */
static bool is_likely_marker(struct span marker, struct span after)
{
    if (!is_space(*after.start))
        return false;
    const char *skipped = *marker.start == '(' ? " " : " 0123456789";
    while (span_length(after) > 1 && is_one_of(*after.start, skipped))
        after.start++;
    if (*marker.start != '(')
        return *after.start != '=';
    return !(is_one_of(*after.start, "+/") ||
             (is_one_of(*after.start, "-*x") && span_length(after) > 1 &&
              is_one_of(after.start[1], " (")) ||
             span_starts_with(after, "\\times") || span_starts_with(after, "\\div"));
}

/* Adds a marker such as "-" or "(2)" as arithmetic, which may go on from the line above. After a
 * tag or a label on its line, a dash is likelier a minus. */
static void add_doubtful_marker(struct lexer *lexer, struct span marker)
{
    const struct token *last = token_at(lexer, lexer->last);
    const bool is_minus =
        *marker.start == '-' && (last->flags & FLAG_TAG || LABEL_KINDS >> last->kind & 1);
    const size_t first = lexer->count + 1;
    const size_t line_end = lexer->line_end;
    lexer->line_end = 0;
    while (lexer->scanner.rest.start < marker.end)
        if (!add_token(lexer))
            return;
    lexer->line_end = line_end;
    const size_t start = continues_line(lexer, token_at(lexer, first)) ? line_end : first;
    for (size_t i = start; i <= lexer->count; i++) {
        struct token *token = token_at(lexer, i);
        token->other_kind = i < first ? token->kind : TOKEN_PUNCTUATION;
        token->kind = i < first ? TOKEN_MARKUP : token->kind;
    }
    lexer->line_end = 0;
    doubt_mark((struct stretch){token_at(lexer, start), token_at(lexer, lexer->count + 1)});
    if (new_token(lexer) && !is_minus && is_likely_marker(marker, lexer->scanner.rest))
        doubt_flip(token_at(lexer, start));
}

static void add_next(struct lexer *lexer)
{
    const struct span rest = lexer->scanner.rest;
    const struct list_marker marker = find_marker(lexer);
    /* The text may be only the end of a line, whose start could change how these are read. */
    if (lexer->line_start == 0 && lexer->count > 0)
        lexer->checker->needs_text_above |=
            marker.certainty != MARKER_NONE || *rest.start == '\'' ||
            (*rest.start == '-' && rest.start[-1] == ' ' && !span_starts_with(rest, "- "));

    if (marker.certainty == MARKER_NONE) {
        if (add_token(lexer) &&
            (KIND(OPERATOR) | KIND(EQUALS)) >> token_at(lexer, lexer->count)->kind & 1 &&
            new_token(lexer))
            doubt_find_at_sign(token_at(lexer, lexer->count), lexer->scanner.rest,
                               lexer->scanner.rules, lexer->has_result);
    } else if (is_one_of(*rest.start, "(-*+") && marker.certainty != MARKER_SURE) {
        add_doubtful_marker(lexer, (struct span){rest.start, marker.end});
    } else if (marker.end[-1] == '.' && is_digit(*marker.end)) {
        add_number_with_point(lexer, marker.end - 1);
    } else if (marker.end[-1] == '.' && lexer->scanner.rules->recurring && !is_space(*marker.end)) {
        add_token(lexer); /* as in "4.(4)" */
    } else {
        add_token_as(lexer, TOKEN_PUNCTUATION, marker.end);
    }
}

struct stretch tokenise_after(struct checker *checker, struct span text, enum token_flag flags)
{
    const struct stretch plain = tokenise_if_plain(checker, text, flags);
    if (plain.first)
        return plain;
    checker->needs_text_above = false;
    if (!text_fold(&text, &checker->folded))
        checker->error = TF24_ERROR_MEMORY;
    struct lexer lexer = {
        checker, .scanner = {text, checker->rules, .label = buffer_text(&checker->grading->label)}};
    struct span *rest = &lexer.scanner.rest;
    buffer_clear(&checker->tokens);
    buffer_clear(&checker->open_brackets[0]);
    buffer_clear(&checker->open_brackets[1]);
    buffer_add(&checker->tokens,
               &(struct token){text.start, .kind = TOKEN_BREAK, .flags = (uint8_t)flags},
               sizeof(struct token));
    checker_check_buffer(checker, &checker->tokens);
    while (checker_add_work(checker, 1)) {
        while (!span_is_empty(*rest) && is_space(*rest->start) && !is_one_of(*rest->start, "\r\n"))
            rest->start++;
        if (span_is_empty(*rest))
            break;
        add_next(&lexer);
    }
    checker_check_buffer(checker, &checker->open_brackets[0]);
    checker_check_buffer(checker, &checker->open_brackets[1]);
    struct token *end = checker->error ? NULL : new_token(&lexer);
    if (!end)
        return (struct stretch){NULL, NULL};
    end->kind = TOKEN_END;
    const struct stretch tokens = {token_at(&lexer, 1), end};
    if (lexer.may_have_tails)
        doubts_find_tails(tokens);
    return tokens;
}
