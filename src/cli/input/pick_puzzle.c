#include "cli/input/pick.h"

#include "base/rational.h"
#include "base/utf8.h"
#include "cli/input/template.h"
#include "cli/support/fingerprint.h"

/* ---- Numbers as the library reads them ---- */

/* In JSON an exponent is exact, so the zeros that it implies are written out before it. */
static void add_json_number(struct buffer *text, struct span number)
{
    const char *exponent = number.start;
    for (; exponent < number.end && *exponent <= '9'; exponent++)
        buffer_add_char(text, *exponent);
    if (exponent == number.end)
        return;
    const size_t length = text->length;
    buffer_add_span(text, (struct span){exponent, number.end});
    const long places = strtol(must_have_text(text) + length + 1, NULL, 10);
    if (places > 0 && places <= TF24_MAX_DIGITS) {
        buffer_truncate(text, length);
        buffer_printf(text, "%s%0*de%ld", span_has(number, '.') ? "" : ".", (int)places, 0, places);
    }
}

/* Such as 2.000 or 12.345.678, with the given mark. */
static bool has_thousands(struct span text, char mark)
{
    text.start += is_one_of(*text.start, "+-");
    const char *next = digits_end(text.start, text.end);
    if (next == text.start || next - text.start > 3 || *text.start == '0' || *next != mark)
        return false;
    while (*next == mark && digits_end(next + 1, text.end) == next + 4)
        next += 4;
    return *next != mark;
}

/* A table that has semicolons between its cells usually has a comma for its decimal mark. */
INLINED struct input_fault add_number(struct picker *picker, const struct field *field)
{
    const enum decimal_mark stated = picker->layout->settings->decimal_mark;
    const struct span number = span_trim(field->text);
    const char separator = stated == DECIMAL_COMMA ? '.' : ',';
    if (field->kind == FIELD_NUMBER) {
        add_json_number(&picker->text, number);
    } else if ((!stated && picker->layout->columns.delimiter != ';') || !text_is_numeral(number)) {
        add_without_nul(&picker->text, field->text);
    } else if (!stated && (has_thousands(number, '.') || has_thousands(number, ','))) {
        return FILE_FAULT("a number may have a decimal mark or a thousands mark; give --decimal "
                          "comma or --decimal point");
    } else {
        const bool drops_separators = stated && has_thousands(number, separator);
        for (const char *next = number.start; next < number.end; next++)
            if (*next != separator || !drops_separators)
                buffer_add(&picker->text, *next == ',' && stated != DECIMAL_POINT ? "." : next, 1);
    }
    return NO_FAULT;
}

/* ---- The hand ---- */

#define TEMPLATE_ADVICE "; if this is a prompt, give --template"

/* Hands may be of different sizes, so the last cards may be empty. `count` gets how many are not.
 */
static struct input_fault write_cards(struct picker *picker, const struct field_list *cards,
                                      size_t *count)
{
    struct input_fault fault = NO_FAULT;
    for (size_t i = 0; i < cards->count && !fault.scope; i++) {
        const struct field *card = cards->items[i];
        if (!card || span_is_empty(card->text))
            continue;
        if (!field_is_text(card))
            return FILE_FAULT("the field for the numbers must be a string, or an array of "
                              "numbers" TEMPLATE_ADVICE);
        if ((*count)++ < i)
            return RECORD_FAULT("there is an empty cell among the numbers");
        if (i > 0)
            buffer_add_char(&picker->text, ' ');
        fault = add_number(picker, card);
    }
    return fault;
}

/* Writes the hand in the picker's text. */
static struct input_fault write_hand(struct picker *picker, size_t *cards)
{
    const char *template = picker->layout->settings->template;
    struct field *field = picker_first(picker, ROLE_NUMBERS);
    buffer_clear(&picker->text);
    if (field && template)
        return template_apply(template, field, &picker->text)
                   ? NO_FAULT
                   : RECORD_FAULT("the prompt does not match the --template");
    if (!field || picker->of[ROLE_NUMBERS].count > 1 || field->kind == FIELD_OBJECT)
        return write_cards(picker, &picker->of[ROLE_NUMBERS], cards);
    if (field->kind != FIELD_LIST) {
        add_without_nul(&picker->text, field->text);
        return NO_FAULT;
    }
    picker->found.count = 0;
    FOR_EACH_MEMBER (card, field)
        field_list_add(&picker->found, card);
    return write_cards(picker, &picker->found, cards);
}

static enum hand_text try_hand(tf24_solver *solver, const char *text)
{
    const tf24_error error = tf24_set_hand_text(solver, text);
    if (error == TF24_ERROR_MEMORY)
        out_of_memory();
    if (error == TF24_ERROR_BLANK || error == TF24_ERROR_HEADING)
        return error == TF24_ERROR_BLANK ? TEXT_IS_BLANK : TEXT_IS_WORDS;
    return error ? TEXT_IS_BAD_HAND : TEXT_IS_HAND;
}

enum hand_text picker_try_hand(struct picker *picker, struct span text)
{
    return try_hand(picker->solver, picker_copy(picker, text));
}

static struct input_fault explain_bad_hand(struct picker *picker, const char *hand,
                                           bool may_be_prompt)
{
    const struct span text = span_trim(span_of(hand));
    const bool starts_with_word =
        letters_end(text.start, text.end) > text.start + 2 || *text.start & 0x80;
    const char *advice = "";
    if (!utf8_is_valid(text.start, span_length(text)))
        advice = "; the text is not UTF-8, so name its --encoding";
    else if (span_is_digits(text) && span_length(text) > 1 &&
             !picker->layout->settings->splits_digits)
        advice = "; if each digit is a card, give --digits";
    else if (may_be_prompt && starts_with_word && span_has(text, ' ') &&
             strpbrk(hand, "0123456789"))
        advice = TEMPLATE_ADVICE;
    return (struct input_fault){
        *advice ? FAULT_OF_FILE : FAULT_OF_RECORD,
        formatted(&picker->cause, "%s%s", tf24_message(picker->solver), advice)};
}

/* A line, or one cell, is a C string already. */
static bool is_hand_ready(const struct picker *picker)
{
    return picker->of[ROLE_NUMBERS].count == 1 && picker_first(picker, ROLE_NUMBERS) &&
           !picker->layout->settings->template &&
           (!picker->record || picker->layout->format == FORMAT_TABLE);
}

struct input_fault picker_set_hand(struct picker *picker)
{
    size_t cards = 0;
    const bool is_ready = is_hand_ready(picker);
    const struct input_fault fault = is_ready ? NO_FAULT : write_hand(picker, &cards);
    const char *text = is_ready      ? picker_first(picker, ROLE_NUMBERS)->text.start
                       : fault.scope ? ""
                                     : must_have_text(&picker->text);
    if (try_hand(picker->solver, text) != TEXT_IS_HAND)
        return fault.scope ? fault : explain_bad_hand(picker, text, cards == 0);
    const size_t size = tf24_hand_size(picker->solver);
    if (cards > 0 && size != cards && size + picker->layout->settings->is_target_last != cards)
        return RECORD_FAULT(formatted(
            &picker->cause, "%zu cells or elements hold %zu numbers, not one each", cards, size));
    return NO_FAULT;
}

/* That hand has been read before. One that the record has as well must be the same. */
static struct input_fault set_given_hand(struct picker *picker, const char *hand)
{
    const bool has_own = picker->of[ROLE_NUMBERS].count > 0 && !picker_set_hand(picker).scope;
    const bool with_target = has_own && tf24_has_own_target(picker->solver);
    const uint64_t own = has_own ? puzzle_fingerprint(picker->solver, with_target) : 0;
    try_hand(picker->solver, hand);
    if (has_own && own != puzzle_fingerprint(picker->solver, with_target))
        return FILE_FAULT("the record's hand is not the one that is given for it; give only one, "
                          "or --field numbers= to ignore the record's");
    return NO_FAULT;
}

/* ---- The target ---- */

/* Each field that holds a number becomes the target, and must agree with any that the puzzle has.
 */
struct input_fault picker_set_target(struct picker *picker)
{
    tf24_solver *solver = picker->solver;
    bool is_found = false;
    picker->prose_target = NULL;
    for (size_t i = 0; i < picker->of[ROLE_TARGET].count && picker->of[ROLE_TARGET].items[i]; i++) {
        struct field *field = picker->of[ROLE_TARGET].items[i];
        const uint64_t earlier =
            tf24_has_own_target(solver) ? rational_hash(tf24_target(solver)) | 1 : 0;
        buffer_clear(&picker->text);
        const struct input_fault fault = add_number(picker, field);
        if (fault.scope)
            return fault;
        const bool is_number =
            tf24_set_own_target_text(solver, must_have_text(&picker->text)) == TF24_OK;
        if (!is_number && text_is_numeral(span_trim(field->text)))
            return FILE_FAULT(formatted(&picker->cause, "the target: %s%s", tf24_message(solver),
                                        span_has(field->text, ',') ? "; give --decimal" : ""));
        if (earlier && earlier != (rational_hash(tf24_target(solver)) | 1))
            return FILE_FAULT("the record has two targets; name one with --field target=PATH");
        is_found |= is_number;
        picker->prose_target = is_found ? NULL : field;
    }
    return NO_FAULT;
}

/* A record's own target comes first, then -t, and then 24 unless something speaks against it. */
static struct input_fault check_target(struct picker *picker)
{
    const struct layout *layout = picker->layout;
    const struct field *prose = picker->prose_target;
    if (prose && !span_is_empty(span_trim(prose->text)) && !layout->has_prose_targets)
        return RECORD_FAULT(formatted(&picker->cause, "the target: %s is not a number or a card",
                                      quoted(&picker->text, prose->text)));
    if (layout->settings->has_stated_target || tf24_has_own_target(picker->solver))
        return NO_FAULT;
    if (prose || layout->needs_target)
        return FILE_FAULT("the record has no target; give -t for records without one");
    const size_t size = tf24_hand_size(picker->solver);
    if (size == layout->settings->size_with_target && layout->settings->size == 0)
        return FILE_FAULT(formatted(&picker->cause,
                                    "there are %zu numbers and no target; give --target-last if "
                                    "the last is the target, or else -t",
                                    size));
    return NO_FAULT;
}

static struct input_fault check_size(struct picker *picker)
{
    const struct layout *layout = picker->layout;
    const size_t size = tf24_hand_size(picker->solver);
    const size_t stated = layout->settings->size;
    const size_t columns = layout->format == FORMAT_HAND_LINES ? layout->columns.width : 0;
    if (stated > 0 && size != stated)
        return FILE_FAULT(
            formatted(&picker->cause, "the hand has %zu numbers, but --size is %zu", size, stated));
    if (columns > 0 && size > columns)
        return RECORD_FAULT(formatted(&picker->cause,
                                      "the row has %zu numbers, but its header only %zu columns",
                                      size, columns));
    return NO_FAULT;
}

struct input_fault picker_set_puzzle(struct picker *picker, const char *given_hand)
{
    struct input_fault fault =
        given_hand ? set_given_hand(picker, given_hand) : picker_set_hand(picker);
    fault = fault.scope ? fault : picker_set_target(picker);
    fault = fault.scope ? fault : check_size(picker);
    return fault.scope ? fault : check_target(picker);
}
