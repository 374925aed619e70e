#include "lib/text/hand.h"

#include "lib/text/fields.h"
#include "lib/text/number.h"

enum { SHORTEST_WORD = 3 };

/* What a line turned out to hold. */
struct line_contents {
    size_t cards;
    size_t equals_signs;
    size_t targets;
    size_t non_numbers;      /* fields that are nothing like a number */
    size_t words;            /* those of them that could be part of a title */
    size_t numerals;         /* fields that start with a digit */
    enum number_fault fault; /* the first */
    struct span bad_text;
};

static void keep_spelling(struct puzzle *puzzle, struct card *card, struct span field)
{
    if (is_one_of(*field.start, "+-"))
        field.start++;
    card->text_offset = puzzle->texts.length;
    buffer_add_span(&puzzle->texts, field);
    buffer_add_char(&puzzle->texts, '\0');
}

static void note_fault(struct line_contents *contents, enum number_fault fault, struct span field)
{
    if (fault == NUMBER_MALFORMED && !span_starts_with(field, "joker")) {
        contents->non_numbers++;
        contents->words += span_length(field) >= SHORTEST_WORD && is_letter(*field.start);
    }
    if (!contents->fault) {
        contents->fault = fault;
        contents->bad_text = field;
    }
}

static void read_field(struct puzzle *puzzle, struct line_contents *contents, struct span field,
                       const struct rules *rules)
{
    if (*field.start == '=') {
        contents->equals_signs++;
        return;
    }
    contents->numerals += is_digit(*field.start);
    const bool is_target = contents->equals_signs > 0;
    const size_t index = is_target ? contents->targets++ : contents->cards++;
    struct card *card = &puzzle->cards[SMALLER(index, TF24_MAX_NUMBERS - 1)];
    enum spelling spelling = SPELLED_WHOLE;
    const enum number_fault fault =
        number_read(is_target ? puzzle->own_target : card->value, &spelling, field,
                    (struct number_syntax){TF24_MAX_DIGITS, rules->faces_are_ten});
    if (fault) {
        note_fault(contents, fault, field);
    } else if (!is_target) {
        card->spelling = spelling;
        if (spelling != SPELLED_WHOLE)
            keep_spelling(puzzle, card, field);
    }
}

/* A line is a heading if most of its fields are not numbers, as in "a,b" (though "a" is an ace), if
 * it is a word and a number, as in "Round 1", or if it is a lone count of the hands to come. */
static bool is_heading(const struct puzzle *puzzle, const struct line_contents *contents,
                       size_t colons)
{
    /* What follows a colon may be the minutes of a time, or a year. */
    const bool has_time = colons > 0 && contents->targets == colons;
    if (has_time && contents->cards < 2)
        return true;
    const size_t fields = contents->cards + (has_time ? 0 : contents->targets);
    if (contents->fault)
        return 2 * contents->non_numbers + (contents->numerals == 0) > fields ||
               (fields == 2 && contents->words == 1);
    const struct card *only = &puzzle->cards[0];
    return contents->cards == 1 && contents->equals_signs == 0 && only->spelling == SPELLED_WHOLE &&
           mpq_sgn(only->value) >= 0;
}

static tf24_error judge(const struct field_reader *reader, const struct line_contents *contents,
                        struct message *message)
{
    if (contents->fault)
        return number_fail(message, contents->fault, contents->bad_text);
    if (reader->fault)
        return fields_fail(message, reader);
    if (reader->count == 0)
        return error_say(message, TF24_ERROR_BLANK, "there are no numbers");
    if (contents->equals_signs > 0 && (contents->equals_signs > 1 || contents->targets != 1))
        return error_say(message, TF24_ERROR_SYNTAX, "%s must be followed by one target",
                         AS_QUOTED(span_of(reader->colons > 0 ? ":" : "=")));
    return puzzle_check_size(contents->cards, message);
}

/* The place of the line's last field, counting from 1. It is 0 if the line has its own "=", or
 * just one field. */
static size_t place_of_last_number(struct span text)
{
    struct field_reader reader = {.rest = text};
    while (fields_next(&reader))
        if (*reader.field.start == '=')
            return 0;
    return reader.count > 1 ? reader.count : 0;
}

/* Whether the line is one string of digits, apart from any target. */
static bool has_one_field(struct span text)
{
    struct field_reader reader = {.rest = text};
    return fields_next(&reader) && span_is_digits(reader.field) &&
           (!fields_next(&reader) || *reader.field.start == '=');
}

static bool is_run_of_cards(struct span field)
{
    while (!span_is_empty(field) &&
           (is_digit(*field.start) || is_one_of(to_lower(*field.start), "atjqk")))
        field.start++;
    return span_is_empty(field);
}

/* A number that starts with 0 is not plain, as it may be the end of "1 000". */
static inline bool take_plain_number(mpq_ptr value, struct span *text)
{
    const char *const start = text->start;
    unsigned long word = 0;
    for (; !span_is_empty(*text) && is_digit(*text->start); text->start++)
        word = TEN * word + (unsigned long)(*text->start - '0');
    mpq_set_ui(value, word, 1);
    return text->start > start && *start != '0' && text->start - start <= WORD_DIGITS;
}

/* Most hands are small whole numbers that are all separated in one way, such as "3 8 = 11" or
 * "[3, 8]". Those are never ambiguous. Returns false for any other text. */
static bool read_plain_hand(struct puzzle *puzzle, struct span text)
{
    if (span_ends_with(text, "]") && span_skip(&text, "["))
        text.end--;
    size_t size = 0;
    for (unsigned first_gap = 0; take_plain_number(puzzle->cards[size].value, &text);) {
        puzzle->cards[size++].spelling = SPELLED_WHOLE;
        const bool has_target = span_skip(&text, " = ");
        if (has_target || span_is_empty(text)) {
            if (size < TF24_MIN_NUMBERS ||
                (has_target &&
                 !(take_plain_number(puzzle->own_target, &text) && span_is_empty(text))))
                return false;
            puzzle->size = size;
            puzzle->has_own_target = has_target;
            return true;
        }
        unsigned gap = span_skip(&text, ",");
        gap += 2U * span_skip(&text, " ");
        first_gap = size == 1 ? gap : first_gap;
        if (gap != first_gap || size == TF24_MAX_NUMBERS)
            return false;
    }
    return false;
}

tf24_error hand_read(struct puzzle *puzzle, struct span text, const struct rules *rules,
                     struct hand_syntax syntax, struct message *message)
{
    if (!syntax.is_target_last && !syntax.splits_digits && read_plain_hand(puzzle, text))
        return TF24_OK;
    struct field_reader reader = {.rest = text};
    struct line_contents contents = {0};
    const size_t target_place = syntax.is_target_last ? place_of_last_number(text) : 0;
    syntax.splits_digits |= rules->splits_lone_number && has_one_field(text);
    while (fields_next(&reader)) {
        contents.equals_signs += reader.count == target_place;
        const bool splits =
            syntax.splits_digits && contents.equals_signs == 0 && is_run_of_cards(reader.field);
        for (struct span field = reader.field; field.start < reader.field.end;
             field.start = field.end) {
            field.end = splits ? field.start + 1 : field.end;
            read_field(puzzle, &contents, field, rules);
        }
    }
    if (puzzle->texts.failed)
        return TF24_ERROR_MEMORY;
    const tf24_error error = judge(&reader, &contents, message);
    if (error)
        return is_heading(puzzle, &contents, reader.colons) ? TF24_ERROR_HEADING : error;
    puzzle->size = contents.cards;
    puzzle->has_own_target = contents.targets > 0;
    return TF24_OK;
}

tf24_error target_read(mpq_ptr target, struct span text, const struct rules *rules,
                       struct message *message)
{
    text = span_trim(text);
    enum spelling spelling = SPELLED_WHOLE;
    const enum number_fault fault = number_read(
        target, &spelling, text, (struct number_syntax){TF24_MAX_DIGITS, rules->faces_are_ten});
    return fault ? number_fail(message, fault, text) : TF24_OK;
}

tf24_error operators_read(unsigned *set, struct span text, struct message *message)
{
    *set = 0;
    for (struct span rest = text; !span_is_empty(rest);) {
        const struct op *op = operator_read(&rest, 0, true);
        if (op) {
            *set |= op->id;
        } else if (!is_one_of(*rest.start++, ", ")) {
            *set = 0;
            break;
        }
    }
    if (*set != 0)
        return TF24_OK;
    return error_say(message, TF24_ERROR_SYNTAX, "the operators must be some of %s, not %s",
                     AS_OPERATORS(ALL_OPERATORS), AS_QUOTED(text));
}
