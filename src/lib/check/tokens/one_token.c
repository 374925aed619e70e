#include "lib/check/tokens/one_token.h"

#include "base/utf8.h"
#include "lib/check/tokens/marks.h"
#include "lib/check/tokens/vocabulary.h"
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
    const bool ends_sentence = *rest->start == '.' && touches_last(scanner) &&
                               WORD_KINDS >> scanner->last->kind & 1 && rest->start[-1] != ':';
    if (end == rest->start || ends_sentence)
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

/* As in "it makes 24!", but not "4*3!". */
static bool is_exclamation(const struct scanner *scanner, struct span after)
{
    const bool goes_on = is_one_of(peek(after), "+-*/=)") && !span_starts_with(after, "**");
    return !(scanner->rules->operators & TF24_FACTORIAL) && !goes_on &&
           (!touches_last(scanner) || scanner->last->flags & FLAG_BOX ||
            scanner->kind_before_last >= TOKEN_EQUALS);
}

/* Some signs are punctuation too. `after` is the text that follows the sign. */
static enum token_kind kind_of_sign(const struct scanner *scanner, struct span after)
{
    const struct span sign = {scanner->rest.start, after.start};
    const bool follows_operand = token_ends_operand(scanner->last);
    const char next = peek(after);
    const bool touches_next = after.start < after.end && next == *after.start;
    if (span_is(sign, ":") || span_is(sign, "**")) {
        const bool is_spaced_evenly = touches_last(scanner) == touches_next;
        if (!follows_operand || is_space(next) || !starts_operand(after) || !is_spaced_evenly)
            return *sign.start == ':' ? TOKEN_PUNCTUATION : TOKEN_MARKUP;
    } else if (span_is(sign, "-") ||
               (span_is(sign, "*") && !touches_last(scanner) && touches_next)) {
        if (is_letter(next) && !starts_operand(after))
            return TOKEN_PUNCTUATION;
    } else if (span_is(sign, "!")) {
        if (!follows_operand || is_exclamation(scanner, after))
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
                !starts_operand(after)))
        return false;
    token->kind = (uint8_t)kind_of_sign(scanner, after);
    token->flags = token->kind == TOKEN_MARKUP ? FLAG_QUOTING : 0;
    token->row = (uint8_t)(op - operator_table);
    scanner->rest = after;
    return true;
}

/* "plus" counts between two operands, and "is" between an expression and a number. */
static bool scan_operator_word(struct scanner *scanner, struct token *token)
{
    struct span after = scanner->rest;
    struct token read = *token;
    const bool follows_expression =
        scanner->last->kind != TOKEN_NUMBER || scanner->kind_before_last == TOKEN_OPERATOR;
    if (!token_ends_operand(scanner->last) || !vocabulary_read_operator(&after, &read) ||
        !starts_operand(after) || is_space(*after.start) ||
        (read.kind == TOKEN_EQUALS &&
         !(follows_expression &&
           is_digit(after.start[*after.start == '-' && span_length(after) > 1]))))
        return false;
    *token = read;
    scanner->rest.start = span_trim((struct span){token->start, after.start}).end;
    return true;
}

/* Signs of mathematics, as opposed to letters, punctuation, arrows and emoji. */
static bool is_symbol(uint32_t code)
{
    static const uint32_t ranges[][2] = {
        {'@', '@'},       {'|', '|'},       {'~', '~'},
        {0xAC, 0xAC},     {0xAF, 0xB1},     {0xBC, 0xBE},     /* not, degree, halves */
        {0x300, 0x3FF},                                       /* accents, and Greek letters */
        {0x2030, 0x2037}, {0x203C, 0x203C}, {0x2070, 0x2121}, /* primes, raised and lowered signs */
        {0x2123, 0x218F},                                     /* constants and fractions */
        {0x2200, 0x2233}, {0x2236, 0x230B},                   /* operators, but not "therefore" */
        {0x27C0, 0x27EF}, {0x2980, 0x2AFF}, {0x1D400, 0x1D7FF}};
    for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i][0]; i++)
        if (code <= ranges[i][1])
            return true;
    return false;
}

/* An apostrophe between letters is part of the word. */
static void skip_word(struct span *rest)
{
    while (!span_is_empty(*rest) &&
           (is_letter(*rest->start) ||
            (*rest->start == '\'' && span_length(*rest) > 1 && is_letter(rest->start[1]))))
        rest->start++;
}

/* A character that is no part of any known token. It is prose, unless it is a symbol that touches
 * arithmetic: to drop that would change the meaning. */
static enum token_kind kind_of_character(const struct scanner *scanner, struct span after,
                                         struct utf8_character character)
{
    const char first = *scanner->rest.start;
    const bool is_after_arithmetic = scanner->last->kind < TOKEN_EQUALS;
    /* Bytes that are no text may be a sign in another encoding. */
    if (!character.valid || utf8_is_control(character.code))
        return scanner->last->kind < TOKEN_MARKUP || is_one_of(peek(after), "0123456789(")
                   ? TOKEN_BAD_SIGN
                   : TOKEN_WORD;
    if (first == '~' && (peek(after) == '\\' || *scanner->last->start == '\\'))
        return TOKEN_MARKUP; /* LaTeX's space */
    /* Before a number, these are a quotation, a comparison, an escape or the "#" of "#1". */
    const bool is_symbol_after = is_symbol(character.code) || is_one_of(first, "#'<>\\");
    const bool touches_next = !span_is_empty(after) && !is_space(*after.start) &&
                              (is_one_of(*after.start, "+*/") || starts_operand(after));
    if ((is_symbol_after && is_after_arithmetic && touches_last(scanner)) ||
        (is_symbol(character.code) && touches_next))
        return TOKEN_BAD_SIGN;
    return first == '~' ? TOKEN_MARKUP : TOKEN_WORD;
}

static enum token_kind scan_other(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const struct utf8_character character = utf8_decode(rest->start, span_length(*rest));
    const bool follows_number = touches_last(scanner) && token_ends_operand(scanner->last);
    const char first = *rest->start;
    struct span after = {rest->start + character.length, rest->end};
    const ptrdiff_t digits = digits_end(after.start, after.end) - after.start;
    enum token_kind kind = TOKEN_PUNCTUATION;
    if (is_letter(first) || (first == '\\' && !span_is_empty(after) && is_letter(*after.start))) {
        skip_word(&after);
        /* A function that is not known must not be dropped, as in "sin(4*6)". */
        const bool is_function = first != '\\' && span_length(after) > 1 &&
                                 is_one_of(*after.start, "([") &&
                                 starts_operand((struct span){after.start + 1, after.end});
        kind = is_function ? TOKEN_BAD_SIGN : TOKEN_WORD;
    } else if (first == ',' && follows_number && digits > 0) {
        token->flags = digits == 3 ? FLAG_GROUPED : 0;
        kind = TOKEN_COMMA;
    } else if (first == '\'' && (scanner->is_in_apostrophes || !follows_number)) {
        scanner->is_in_apostrophes = !scanner->is_in_apostrophes;
        kind = TOKEN_MARKUP;
    } else if (!is_one_of(first, ".,;")) {
        kind = kind_of_character(scanner, after, character);
    }
    *rest = after;
    return kind;
}

static bool scan_mark(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const char first = *rest->start;
    if (is_letter(first) || !marks_read(rest, token))
        return false;
    /* A code fence may name its language. */
    const bool is_fence = first == '`' && rest->start - token->start == 3;
    const char *end = is_fence ? letters_end(rest->start, rest->end) : rest->start;
    if (end < rest->end && is_one_of(*end, "\r\n"))
        rest->start = end;
    return true;
}

static bool scan_bracket_or_equals(struct span *rest, struct token *token)
{
    if (span_skip(rest, "==") || span_skip(rest, "="))
        token->kind = TOKEN_EQUALS;
    else if (is_one_of(*rest->start, "[{]}"))
        token->kind = is_one_of(*rest->start++, "[{") ? TOKEN_OPEN : TOKEN_CLOSE;
    else
        return false;
    return true;
}

void scan_token_in_general(struct scanner *scanner, struct token *token)
{
    struct span *rest = &scanner->rest;
    const char first = *rest->start;
    if (first == '\n' || first == '\r') {
        token->kind = TOKEN_BREAK;
        scanner->is_in_apostrophes = false;
        if (!span_skip(rest, "\r\n"))
            rest->start++;
    } else if (is_digit(first)) {
        scan_number(scanner, token);
    } else if (!vocabulary_read_label(rest, token, scanner->label) && !scan_mark(scanner, token) &&
               !scan_bracket_or_equals(rest, token) && !scan_operator(scanner, token) &&
               !scan_operator_word(scanner, token) && !vocabulary_read(rest, token) &&
               !scan_number(scanner, token)) {
        token->kind = (uint8_t)scan_other(scanner, token);
    }
    token->length = (uint32_t)(rest->start - token->start);
}
