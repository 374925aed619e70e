#include "lib/check/tokens/doubts.h"

void doubt_mark(struct stretch tokens)
{
    tokens.first->flags |= FLAG_STARTS_DOUBT;
    for (struct token *token = tokens.first; token < tokens.end; token++)
        token->flags |= FLAG_IN_DOUBT;
}

/* While a tail is joined, its tokens are markup, and the number's text covers them. */
static bool is_joined_tail(const struct token *token)
{
    return token->flags & FLAG_TAIL && token->kind == TOKEN_MARKUP;
}

static void measure_number(struct token *number)
{
    while (is_joined_tail(number))
        number--;
    const struct token *next = number + 1;
    while (is_joined_tail(next))
        next++;
    number->length = (uint32_t)span_length(span_trim((struct span){number->start, next->start}));
    number->flags &= (uint8_t)~FLAG_GROUPED;
    number->flags |= next > number + 1 ? FLAG_GROUPED : 0;
}

void doubt_flip(struct token *first)
{
    struct token *token = first;
    do {
        const uint8_t kind = token->kind;
        token->kind = token->other_kind;
        token->other_kind = kind;
        token->flags ^= kind == TOKEN_OPERATOR && token->kind == kind ? FLAG_SIGN : 0;
        token++;
    } while ((token->flags & (FLAG_IN_DOUBT | FLAG_STARTS_DOUBT)) == FLAG_IN_DOUBT);
    if (first->flags & FLAG_TAIL) {
        measure_number(first - 1);
        measure_number(token - 1);
    }
}

void doubt_mark_tail(struct token *number, size_t tail_length, bool is_joined)
{
    const struct stretch tail = {number + 1, number + 1 + tail_length};
    for (struct token *token = tail.first; token < tail.end; token++) {
        token->other_kind = TOKEN_MARKUP;
        token->flags |= FLAG_TAIL;
    }
    doubt_mark(tail);
    if (is_joined)
        doubt_flip(tail.first);
}

bool starts_with_proper_fraction(struct span text)
{
    const struct span above = {text.start, digits_end(text.start, text.end)};
    text.start = above.end;
    if (span_is_empty(above) || !span_skip(&text, "/"))
        return false;
    const size_t length = (size_t)(digits_end(text.start, text.end) - text.start);
    return length > span_length(above) ||
           (length == span_length(above) && memcmp(above.start, text.start, length) < 0);
}

enum { MOST_GROUPS = 8, TOKENS_OF_GROUP = 2, TOKENS_OF_FRACTION = 3 };

/* How many groups of thousands follow the number. */
static size_t count_groups(const struct token *number)
{
    size_t groups = 0;
    for (const struct token *comma = number + 1;
         groups < MOST_GROUPS && comma->kind == TOKEN_COMMA && comma->flags == FLAG_GROUPED &&
         comma[1].kind == TOKEN_NUMBER && !comma[1].flags && span_is_digits(token_text(comma - 1));
         comma += TOKENS_OF_GROUP)
        groups++;
    return number->length <= 3 && *number->start != '0' ? groups : 0;
}

/* The 11 of "49/11 6/11" is a denominator, and so no whole part. */
static bool has_fraction(const struct token *number, const struct token *end)
{
    const struct token *above = number + 1;
    return !(token_is(number - 1, TF24_DIVIDE) && token_text(number - 1).end == number->start) &&
           end - above >= TOKENS_OF_FRACTION && above->kind == TOKEN_NUMBER && !above->flags &&
           above[2].kind == TOKEN_NUMBER && span_is_digits(token_text(number)) &&
           span_is_digits(token_text(above + 2)) && !above[2].flags &&
           starts_with_proper_fraction((struct span){above->start, token_text(above + 2).end});
}

static bool is_operator_or_equals(const struct token *token)
{
    return token->kind == TOKEN_OPERATOR || token->kind == TOKEN_EQUALS;
}

/* One number is likelier inside arithmetic. Two are likelier in a list, and where a result runs
 * into the next step, as in "25+75=100,100*3=300". */
static bool is_likely_one_number(const struct token *before, const struct token *after)
{
    return before->kind == TOKEN_EQUALS
               ? !is_operator_or_equals(after)
               : is_operator_or_equals(before) || is_operator_or_equals(after);
}

void doubts_find_tails(struct stretch tokens)
{
    for (struct token *token = tokens.first; token < tokens.end; token++) {
        if (token->kind != TOKEN_NUMBER || token->flags)
            continue;
        const size_t groups = count_groups(token);
        const size_t tails = groups > 0 ? groups : has_fraction(token, tokens.end);
        const size_t length = groups > 0 ? TOKENS_OF_GROUP : TOKENS_OF_FRACTION;
        const bool is_joined = is_likely_one_number(token - 1, token + 1 + tails * length);
        for (size_t i = 0; i < tails; i++, token += length)
            doubt_mark_tail(token, length, is_joined);
    }
}

/* Whether the arithmetic at the start of the text goes on to an equals sign, with no two numbers
 * side by side. */
static bool leads_to_equals(struct span text)
{
    enum { FURTHEST = 64 };
    const char *const end = text.start + SMALLER(span_length(text), FURTHEST);
    const char *next = text.start;
    while (next + 1 < end && is_one_of(*next, "0123456789.+-*/x() ") &&
           !(*next == ' ' && is_digit(next[-1]) && is_digit(next[1])))
        next++;
    return next < end && *next == '=';
}

void doubt_find_at_sign(struct token *token, struct span rest, const struct rules *rules,
                        bool follows_result)
{
    const bool touches_last = token_text(token - 1).end == token->start;
    if (token->kind == TOKEN_EQUALS && touches_last && token_is(token - 1, TF24_FACTORIAL)) {
        /* "!=" is likelier a factorial where the rules have those, and it touches its number. */
        token[-1].other_kind = token->other_kind = TOKEN_PUNCTUATION;
        doubt_mark((struct stretch){token - 1, token + 1});
        if (!(rules->operators & TF24_FACTORIAL) || token_text(token - 2).end != token[-1].start)
            doubt_flip(token - 1);
    } else if (*token->start == ':' && token[-1].kind == TOKEN_NUMBER &&
               token[-2].kind == TOKEN_WORD) {
        /* The colon of "Way 1:(1+3)*6" is a division, or else ends the words before the answer. */
        token->other_kind = TOKEN_PUNCTUATION;
        doubt_mark((struct stretch){token, token + 1});
    } else if (*token->start == '-' && follows_result && !touches_last &&
               token_ends_operand(token - 1) && !span_is_empty(rest) && !is_space(*rest.start)) {
        /* After a result, "30 -6" is likelier two numbers of a note, unless it is a step. */
        token->other_kind = TOKEN_OPERATOR;
        token->flags |= leads_to_equals(rest) ? 0 : FLAG_SIGN;
        doubt_mark((struct stretch){token, token + 1});
    }
}
