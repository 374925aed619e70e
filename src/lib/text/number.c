#include "lib/text/number.h"

/* U+2660 to U+2667: the four suits, black and white. */
static bool starts_with_suit_symbol(struct span text)
{
    return span_length(text) >= 3 && span_starts_with(text, "\xE2\x99") &&
           ((unsigned char)text.start[2] & 0xF8) == 0xA0;
}

static const char *suit_end(struct span text)
{
    if (!span_is_empty(text) && is_one_of(to_lower(*text.start), "cdhs"))
        return text.start + 1;
    return starts_with_suit_symbol(text) ? text.start + 3 : text.start;
}

static unsigned letter_rank(char letter)
{
    switch (to_lower(letter)) {
    case 'a':
        return 1;
    case 't':
        return TEN;
    case 'j':
        return 11;
    case 'q':
        return 12;
    case 'k':
        return HIGHEST_RANK;
    default:
        return 0;
    }
}

static unsigned long word_of_digits(struct span digits)
{
    unsigned long word = 0;
    for (; digits.start < digits.end; digits.start++)
        word = 10 * word + (unsigned long)(*digits.start - '0');
    return word;
}

struct playing_card {
    unsigned rank; /* 0 if the text does not start with a card */
    bool is_letter;
    const char *end;
};

/* The suit may follow the rank or, as a symbol, come before it. */
static struct playing_card scan_card(struct span text)
{
    const bool suit_first = starts_with_suit_symbol(text);
    const char *rank = suit_first ? text.start + 3 : text.start;
    struct playing_card card = {.end = digits_end(rank, text.end)};
    if (card.end == rank && rank < text.end)
        card = (struct playing_card){letter_rank(*rank), true, rank + 1};
    else if (card.end - rank <= 2)
        card.rank = (unsigned)word_of_digits((struct span){rank, card.end});
    if (card.rank > HIGHEST_RANK)
        card.rank = 0;
    if (!suit_first)
        card.end = suit_end((struct span){card.end, text.end});
    return card;
}

const char *number_end(struct span text)
{
    const char *end = digits_end(text.start, text.end);
    if (end > text.start && (end == text.end || (unsigned char)*end < '.' || *end == '/'))
        return end;
    if (end + 1 < text.end && *end == '.' && is_digit(end[1]))
        return digits_end(end + 1, text.end);
    const struct playing_card card = scan_card(text);
    return card.rank != 0 ? card.end : end;
}

/* Appends the digits to those that the integer has. */
static void append_digits(mpz_ptr integer, struct span digits)
{
    while (!span_is_empty(digits)) {
        const struct span word = {digits.start,
                                  digits.start + SMALLER(span_length(digits), WORD_DIGITS)};
        unsigned long scale = 1;
        for (size_t i = 0; i < span_length(word); i++)
            scale *= 10;
        mpz_mul_ui(integer, integer, scale);
        mpz_add_ui(integer, integer, word_of_digits(word));
        digits.start = word.end;
    }
}

static enum number_fault read_magnitude(mpq_ptr value, enum spelling *spelling, struct span text,
                                        size_t most_digits)
{
    const struct span before = {text.start, digits_end(text.start, text.end)};
    struct span after = {text.end, text.end};
    if (before.end < text.end) {
        after = (struct span){before.end + 1, digits_end(before.end + 1, text.end)};
        const bool is_decimal = *before.end == '.';
        const bool is_fraction = *before.end == '/' && !span_is_empty(before);
        if (!(is_decimal || is_fraction) || span_is_empty(after) || after.end < text.end)
            return NUMBER_MALFORMED;
        *spelling = is_decimal ? SPELLED_DECIMAL : SPELLED_FRACTION;
    } else if (span_is_empty(before)) {
        return NUMBER_MALFORMED;
    }
    if (span_length(before) + span_length(after) > most_digits)
        return NUMBER_TOO_LONG;

    mpq_set_ui(value, 0, 1);
    append_digits(mpq_numref(value), before);
    if (*spelling == SPELLED_DECIMAL) {
        append_digits(mpq_numref(value), after);
        mpz_ui_pow_ui(mpq_denref(value), 10, span_length(after));
    } else if (*spelling == SPELLED_FRACTION) {
        mpz_set_ui(mpq_denref(value), 0);
        append_digits(mpq_denref(value), after);
        if (mpz_sgn(mpq_denref(value)) == 0) {
            mpq_set_ui(value, 0, 1);
            return NUMBER_OVER_ZERO;
        }
    }
    mpq_canonicalize(value);
    return NUMBER_SOUND;
}

static enum number_fault read_scientific(mpq_ptr value, struct span digits, struct span exponent,
                                         size_t most_digits)
{
    const bool shrinks = span_skip(&exponent, "-");
    if (!shrinks)
        span_skip(&exponent, "+");
    enum spelling spelling = SPELLED_WHOLE;
    const enum number_fault fault = read_magnitude(value, &spelling, digits, most_digits);
    if (fault == NUMBER_MALFORMED || spelling == SPELLED_FRACTION || span_is_empty(exponent) ||
        digits_end(exponent.start, exponent.end) < exponent.end)
        return NUMBER_MALFORMED;
    while (span_length(exponent) > 1 && *exponent.start == '0')
        exponent.start++;
    const unsigned long places = word_of_digits(exponent);
    if (fault || span_length(exponent) > WORD_DIGITS || places > most_digits)
        return NUMBER_TOO_LONG;
    const char *point = digits_end(digits.start, digits.end);
    if (!shrinks && places > 0 && places >= (size_t)(digits.end - point))
        return NUMBER_ROUNDED;
    mpz_ptr scaled = shrinks ? mpq_denref(value) : mpq_numref(value);
    for (unsigned long i = 0; i < places; i++)
        mpz_mul_ui(scaled, scaled, 10);
    mpq_canonicalize(value);
    return NUMBER_SOUND;
}

enum number_fault number_read_in_general(mpq_ptr value, enum spelling *spelling, struct span text,
                                         struct number_syntax syntax)
{
    const struct playing_card card = scan_card(text);
    if (card.rank != 0 && card.end == text.end) {
        const bool is_ten = card.is_letter && syntax.faces_are_ten && card.rank > TEN;
        mpq_set_ui(value, is_ten ? TEN : card.rank, 1);
        return NUMBER_SOUND;
    }
    const bool negative = span_skip(&text, "-");
    if (!negative)
        span_skip(&text, "+");
    const char *mark = text.start;
    while (mark < text.end && to_lower(*mark) != 'e')
        mark++;
    const enum number_fault fault =
        mark == text.end ? read_magnitude(value, spelling, text, syntax.most_digits)
                         : read_scientific(value, (struct span){text.start, mark},
                                           (struct span){mark + 1, text.end}, syntax.most_digits);
    if (!fault && negative)
        mpq_neg(value, value);
    return fault;
}

tf24_error number_fail(struct message *message, enum number_fault fault, struct span text)
{
    if (fault == NUMBER_TOO_LONG)
        return error_say(message, TF24_ERROR_LIMIT, "%s has more than %s digits", AS_QUOTED(text),
                         AS_COUNT(TF24_MAX_DIGITS));
    if (fault == NUMBER_ROUNDED)
        return error_say(message, TF24_ERROR_AMBIGUOUS,
                         "%s has an exponent and may have been rounded; write it in full",
                         AS_QUOTED(text));
    const bool is_joker = span_starts_with(text, "joker") || span_is(text, "\xF0\x9F\x83\x8F");
    return error_say(message, TF24_ERROR_SYNTAX,
                     fault == NUMBER_OVER_ZERO ? "%s divides by zero"
                     : is_joker ? "%s is a joker, which has no value; give the number it stands for"
                                : "%s is not a number or a card",
                     AS_QUOTED(text));
}
