#include "lib/check/scan.h"

#include "base/utf8.h"
#include "lib/check/words.h"
#include "lib/text/number.h"

/* The next character on the line that is not a space, or NUL. */
static char peek(struct span text)
{
    while (!span_is_empty(text) && is_one_of(*text.start, " \t"))
        text.start++;
    if (span_is_empty(text))
        return '\0';
    return *text.start;
}

static bool is_card_letter(struct span text)
{
    const char *end = number_end(text);
    return end > text.start && (end == text.end || !is_letter(*end) || to_lower(*end) == 'x');
}

static bool starts_operand(struct span text)
{
    text = span_trim((struct span){text.start, text.start + SMALLER(span_length(text), 16)});
    return !span_is_empty(text) &&
           (is_one_of(*text.start, "([{\\-") || is_card_letter(text) ||
            span_starts_with(text, "sqrt") || span_starts_with(text, "\u221A"));
}

static bool touches_last(const struct scanner *scanner)
{
    return token_text(scanner->last).end == scanner->rest.start;
}

/* ".4~", ".4...", ".(4)", a dot or a bar above, or LaTeX for one. Returns the end, or NULL. */
static const char *recurring_end(struct span text, const struct rules *rules)
{
    static const char *const forms[][2] = {{"", "~"},       {"", "..."},     {"", "\u2026"},
                                           {"", "\u0307"},  {"", "\u0304"},  {"", "\u0305"},
                                           {"(", ")"},      {"\\dot{", "}"}, {"\\overline{", "}"},
                                           {"\\bar{", "}"}, {"\\dot ", ""}};
    text.start = digits_end(text.start, text.end);
    if (span_is_empty(text) || *text.start != '.')
        return NULL;
    for (size_t i = !rules->recurring; i < COUNT_OF(forms); i++) {
        struct span rest = {text.start + 1, text.end};
        if (span_skip(&rest, forms[i][0]) && !span_is_empty(rest) && is_digit(*rest.start++) &&
            span_skip(&rest, forms[i][1]))
            return rest.start;
    }
    return NULL;
}

/* "A" and "a" are also words, so a letter other than J, Q or K needs arithmetic beside it. */
static bool scan_number(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const char *recurring = recurring_end(*rest, scanner->rules);
    const char *end = recurring ? recurring : number_end(*rest);
    if (end == rest->start ||
        (*rest->start == '.' && touches_last(scanner) && WORD_KINDS >> scanner->last->kind & 1))
        return false;
    if (is_letter(*rest->start)) {
        const char next = peek((struct span){end, rest->end});
        if (!is_card_letter(*rest) ||
            !(is_one_of(*rest->start, "JQK") || scanner->last->kind == TOKEN_OPERATOR ||
              is_one_of(next, "+-*/x)") ||
              (*rest->start == 'A' && (is_digit(next) || next == ','))))
            return false;
    } else if (end < rest->end && is_letter(*end) && is_letter(end[-1]) && to_lower(*end) != 'x') {
        end--; /* the start of a word, and not a suit */
    }
    token->kind = TOKEN_NUMBER;
    token->flags = recurring ? FLAG_RECURRING : 0;
    rest->start = end;
    return true;
}

/* Some signs are punctuation too. `after` is the text that follows the sign. */
static enum token_kind kind_of_sign(const struct scanner *scanner, struct span after)
{
    const struct span sign = {scanner->rest.start, after.start};
    const bool follows_operand = token_ends_operand(scanner->last);
    const char next = peek(after);
    if (span_is(sign, ":") || span_is(sign, "**")) {
        const bool is_spaced_evenly =
            touches_last(scanner) == (after.start < after.end && next == *after.start);
        if (!follows_operand || is_space(next) || !starts_operand(after) || !is_spaced_evenly)
            return *sign.start == ':' ? TOKEN_PUNCTUATION : TOKEN_MARKUP;
    } else if (span_is(sign, "-")) {
        if (is_letter(next) && !starts_operand(after))
            return TOKEN_PUNCTUATION;
    } else if (span_is(sign, "!")) {
        /* As in "it makes 24!", but not "4*3!". */
        const bool goes_on = is_one_of(next, "+-*/=)") && !span_starts_with(after, "**");
        const bool exclaims = !(scanner->rules->operators & TF24_FACTORIAL) && !goes_on &&
                              (!touches_last(scanner) || scanner->last->flags & FLAG_BOX ||
                               scanner->kind_before_last >= TOKEN_EQUALS);
        if (!follows_operand || exclaims)
            return TOKEN_PUNCTUATION;
    } else if (span_is(sign, "//") && !starts_operand(after)) {
        return TOKEN_PUNCTUATION;
    } else if (span_ends_with(sign, "%") && !starts_operand(after)) {
        return TOKEN_BAD_SIGN;
    }
    return TOKEN_OPERATOR;
}

static bool scan_operator(struct scanner *scanner, struct token *token)
{
    struct span after = scanner->rest;
    const struct op *op = operator_read(&after, scanner->rules->operators, false);
    if (!op || (is_letter(after.start[-1]) && !span_is_empty(after) && is_letter(*after.start) &&
                !is_card_letter(after)))
        return false;
    token->kind = (uint8_t)kind_of_sign(scanner, after);
    token->flags = token->kind == TOKEN_MARKUP ? FLAG_QUOTING : 0;
    token->row = (uint8_t)(op - operator_table);
    scanner->rest = after;
    return true;
}

/* The token is the field's string, without its quotes and with its escapes still in. */
static bool scan_json_field(struct scanner *scanner, struct token *token)
{
    static const char *const keys[] = {"answer", "expression", "formula"};
    const char quote[] = {*scanner->rest.start, '\0'};
    for (size_t rank = 0; rank < COUNT_OF(keys); rank++) {
        struct span rest = {scanner->rest.start + 1, scanner->rest.end};
        if (!span_skip(&rest, keys[rank]) || !span_skip(&rest, quote) || peek(rest) != ':')
            continue;
        rest.start = (const char *)memchr(rest.start, ':', span_length(rest)) + 1;
        while (!span_is_empty(rest) && is_space(*rest.start))
            rest.start++;
        if (span_is_empty(rest) || !is_one_of(*rest.start, "\"'"))
            return false;
        const char *end = rest.start + 1;
        while (end < rest.end && *end != *rest.start)
            end += *end == '\\' && end + 1 < rest.end ? 2 : 1;
        *token = (struct token){rest.start + 1, (uint32_t)(end - rest.start - 1),
                                .kind = TOKEN_JSON_FIELD, .row = (uint8_t)rank};
        scanner->rest.start = SMALLER(end + 1, rest.end);
        return true;
    }
    return false;
}

/* Signs of mathematics and accents, as opposed to letters, ideographs, arrows and emoji. */
static bool is_symbol(uint32_t code)
{
    return code < 0xC0 || (code >= 0x300 && code < 0x370) || (code >= 0x2030 && code < 0x2190) ||
           (code >= 0x2200 && code < 0x2300);
}

/* An apostrophe between letters is part of the word. */
static void skip_word(struct span *rest)
{
    while (!span_is_empty(*rest) &&
           (is_letter(*rest->start) ||
            (*rest->start == '\'' && span_length(*rest) > 1 && is_letter(rest->start[1]))))
        rest->start++;
}

static enum token_kind scan_other(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const struct utf8_character character = utf8_decode(rest->start, span_length(*rest));
    const bool follows_number = touches_last(scanner) && token_ends_operand(scanner->last);
    const char first = *rest->start;
    rest->start += character.length;
    if (is_letter(first) || (first == '\\' && !span_is_empty(*rest) && is_letter(*rest->start))) {
        skip_word(rest);
        return TOKEN_WORD;
    }
    if (first == ',' && follows_number && digits_end(rest->start, rest->end) > rest->start) {
        token->flags = digits_end(rest->start, rest->end) - rest->start == 3 ? FLAG_GROUPED : 0;
        return TOKEN_COMMA;
    }
    if (is_one_of(first, ".,;"))
        return TOKEN_PUNCTUATION;
    if (first == '\'' && (scanner->is_in_apostrophes || !follows_number)) {
        scanner->is_in_apostrophes = !scanner->is_in_apostrophes;
        return TOKEN_MARKUP;
    }
    if (first == '~' && (!follows_number || peek(*rest) == '\\'))
        return TOKEN_MARKUP; /* LaTeX's space */
    /* Bytes that are no text may be a sign in another encoding. */
    const bool is_by_arithmetic =
        scanner->last->kind < TOKEN_MARKUP || is_one_of(peek(*rest), "0123456789(");
    return (is_by_arithmetic && (!character.valid || utf8_is_control(character.code))) ||
                   (follows_number && is_symbol(character.code))
               ? TOKEN_BAD_SIGN
               : TOKEN_WORD;
}

static bool scan_mark(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const char first = *rest->start;
    if (is_letter(first) || !marks_read(rest, token))
        return false;
    /* A code fence may name its language. */
    const char *end = rest->start;
    while (first == '`' && rest->start - token->start == 3 && end < rest->end && is_letter(*end))
        end++;
    if (end < rest->end && is_one_of(*end, "\r\n"))
        rest->start = end;
    return true;
}

void scan_token_in_general(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const char first = *rest->start;
    if (first == '\n' || first == '\r') {
        token->kind = TOKEN_BREAK;
        scanner->is_in_apostrophes = false;
        rest->start++;
    } else if (is_one_of(first, "[{]}")) {
        token->kind = is_one_of(first, "[{") ? TOKEN_OPEN : TOKEN_CLOSE;
        rest->start++;
    } else if (first == '=' && !span_starts_with(*rest, "=>")) {
        token->kind = TOKEN_EQUALS;
        rest->start += 1 + span_starts_with(*rest, "==");
    } else if (is_digit(first)) {
        scan_number(scanner, token);
    } else if (is_one_of(first, "\"'") && scan_json_field(scanner, token)) {
        return;
    } else if (!scan_mark(scanner, token) && !scan_operator(scanner, token) &&
               !words_read(rest, token) && !scan_number(scanner, token)) {
        token->kind = (uint8_t)scan_other(scanner, token);
    }
    token->length = (uint32_t)(rest->start - token->start);
}
