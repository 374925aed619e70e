#include "lib/text/fields.h"

#include "base/basics.h"

enum mark {
    MARK_NONE,
    MARK_SPACE,
    MARK_TAB,
    MARK_COMMA,
    MARK_SEMICOLON,
    MARK_OPEN,
    MARK_CLOSE,
    MARK_QUOTE,
    MARK_EQUALS,
    MARK_COMMENT
};

/* The punctuation between two fields. */
struct gap {
    size_t spaces;
    size_t tabs;
    size_t commas;
    size_t semicolons;
};

static enum mark mark_of(char character)
{
    static const unsigned char marks[256] = {
        [' '] = MARK_SPACE,  ['\n'] = MARK_SPACE,    ['\r'] = MARK_SPACE, ['\f'] = MARK_SPACE,
        ['\v'] = MARK_SPACE, ['\t'] = MARK_TAB,      [','] = MARK_COMMA,  ['('] = MARK_OPEN,
        ['['] = MARK_OPEN,   ['{'] = MARK_OPEN,      [')'] = MARK_CLOSE,  [']'] = MARK_CLOSE,
        ['}'] = MARK_CLOSE,  ['"'] = MARK_QUOTE,     ['\''] = MARK_QUOTE, ['='] = MARK_EQUALS,
        [':'] = MARK_EQUALS, [';'] = MARK_SEMICOLON, ['#'] = MARK_COMMENT};
    return (enum mark)marks[(unsigned char)character];
}

static void note_fault(struct field_reader *reader, enum line_fault fault, struct span bad_text)
{
    if (!reader->fault) {
        reader->fault = fault;
        reader->bad_text = bad_text;
    }
}

/* What a spreadsheet leaves in a broken cell must not hide the rest of the row. */
static bool starts_comment(struct span text)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A",  "#NAME?",  "#NULL!",
                                         "#NUM!",   "#REF!", "#SPILL!", "#VALUE!"};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (span_starts_with(text, errors[i]))
            return false;
    return true;
}

/* Accountants write -3 as (3). */
static void judge_round_bracket(struct field_reader *reader)
{
    const struct span field = reader->field;
    if (reader->count == reader->group_start + 1 && field.start &&
        field.end == reader->rest.start && reader->open_brackets > 0 && field.start[-1] == '(' &&
        is_digit(*field.start) && !memchr(field.start, '/', span_length(field)))
        note_fault(reader, LINE_ACCOUNTING, (struct span){field.start - 1, field.end + 1});
}

static void pass_group_mark(struct field_reader *reader, enum mark mark)
{
    reader->has_square_bracket |= *reader->rest.start == '[';
    if (*reader->rest.start == ')' && !reader->has_type_name)
        judge_round_bracket(reader);
    const bool opens = mark == MARK_QUOTE ? !reader->in_quotes : mark == MARK_OPEN;
    if (!opens && reader->count > reader->group_start + 1) {
        reader->group_has_ended = true;
        if (reader->group_start > 0)
            note_fault(reader, LINE_GROUPED, reader->field);
    }
    reader->group_start = reader->count;

    if (mark == MARK_QUOTE)
        reader->in_quotes = opens;
    else if (opens)
        reader->open_brackets++;
    else if (reader->open_brackets > 0)
        reader->open_brackets--;
    else
        note_fault(reader, LINE_UNBALANCED, reader->rest);
}

/* Python prints arrays, and lists of their elements, inside the name of their type. */
static bool pass_type_name(struct field_reader *reader)
{
    static const char *const names[] = {"array(",    "tensor(",     "np.int32(",
                                        "np.int64(", "np.float32(", "np.float64("};
    for (size_t i = 0; i < COUNT_OF(names) && is_letter(*reader->rest.start); i++) {
        if (span_starts_with(reader->rest, names[i])) {
            reader->rest.start += strlen(names[i]) - 1;
            reader->has_type_name = true;
            return true;
        }
    }
    return false;
}

static struct gap pass_gap(struct field_reader *reader)
{
    struct gap gap = {0};
    for (; !span_is_empty(reader->rest); reader->rest.start++) {
        const enum mark mark = pass_type_name(reader) ? MARK_OPEN : mark_of(*reader->rest.start);
        if (mark == MARK_NONE || mark == MARK_EQUALS ||
            (mark == MARK_COMMENT && !starts_comment(reader->rest)))
            break;
        if (mark == MARK_SPACE)
            gap.spaces++;
        else if (mark == MARK_TAB)
            gap.tabs++;
        else if (mark == MARK_COMMA)
            gap.commas++;
        else if (mark == MARK_SEMICOLON)
            gap.semicolons++;
        else if (mark == MARK_COMMENT)
            reader->rest.start = reader->rest.end - 1;
        else
            pass_group_mark(reader, mark);
    }
    return gap;
}

static bool is_three_digits(struct span field)
{
    const size_t length = span_length(field);
    return length >= 3 && is_digit(field.start[0]) && is_digit(field.start[1]) &&
           is_digit(field.start[2]) && (length == 3 || field.start[3] == '.');
}

static void judge_gap(struct field_reader *reader, struct gap gap, struct span left,
                      struct span right)
{
    const struct span pair = {left.start, right.end};
    const size_t cell_ends = gap.commas + gap.semicolons;
    const bool splits_digits =
        right.start - left.end == 1 && is_digit(left.end[-1]) && is_digit(*right.start);
    if (cell_ends > 1)
        note_fault(reader, LINE_EMPTY_CELL, pair);
    if (cell_ends + gap.spaces + gap.tabs == 0)
        note_fault(reader, LINE_UNSEPARATED, pair);
    if (reader->group_has_ended)
        note_fault(reader, LINE_GROUPED, pair);

    if (splits_digits && is_three_digits(right)) {
        /* Nobody writes a card as 000, nor as 050 beside one that is not padded. */
        const bool is_padded = *left.start == '0' || span_length(left) == 3;
        if (gap.tabs + gap.semicolons == 0 && *left.start != '0' &&
            (span_starts_with(right, "000") || (gap.commas && *right.start == '0' && !is_padded)))
            note_fault(reader, LINE_THOUSANDS, pair);
        if (gap.commas)
            reader->thousands_pair = pair;
    }
    if (gap.commas == 0)
        reader->has_gap_without_comma = true;
    else if (splits_digits)
        reader->comma_pair = pair;
    else
        reader->has_spaced_comma = true;
    if (cell_ends == 0 && gap.tabs > 1)
        reader->tab_pair = pair;
    reader->has_single_tab |= cell_ends == 0 && gap.tabs == 1;
}

/* A comma or a tab is suspect only beside separators of another kind. */
static void judge_line(struct field_reader *reader)
{
    if (reader->thousands_pair.start && (reader->has_gap_without_comma || reader->has_spaced_comma))
        note_fault(reader, LINE_THOUSANDS, reader->thousands_pair);
    if (reader->comma_pair.start && reader->has_gap_without_comma)
        note_fault(reader, LINE_DECIMAL_COMMA, reader->comma_pair);
    if (reader->tab_pair.start && reader->has_single_tab)
        note_fault(reader, LINE_EMPTY_CELL, reader->tab_pair);
    if (reader->open_brackets > 0 || reader->in_quotes)
        note_fault(reader, LINE_UNBALANCED, reader->rest);
}

bool fields_next(struct field_reader *reader)
{
    const struct gap gap = pass_gap(reader);
    if (span_is_empty(reader->rest)) {
        judge_line(reader);
        return false;
    }
    if (mark_of(*reader->rest.start) == MARK_EQUALS) {
        reader->colons += *reader->rest.start++ == ':';
        reader->field = span_of("=");
        reader->group_has_ended = false;
        reader->group_start = ++reader->count;
        return true;
    }
    struct span field = {reader->rest.start, reader->rest.start + 1};
    while (field.end < reader->rest.end && mark_of(*field.end) == MARK_NONE)
        field.end++;
    if (reader->count > 0 && *reader->field.start != '=')
        judge_gap(reader, gap, reader->field, field);
    reader->rest.start = field.end;
    reader->field = field;
    reader->count++;
    /* numpy prints 3.0 as "3.", but outside its brackets that may number an item of a list. */
    if (reader->has_square_bracket && reader->open_brackets > 0 && field.end[-1] == '.' &&
        is_digit(field.end[-2]))
        reader->field.end--;
    return true;
}

tf24_error fields_fail(struct message *message, const struct field_reader *reader)
{
    static const char *const templates[] = {
        [LINE_EMPTY_CELL] = "%s has an empty cell between its numbers",
        [LINE_UNBALANCED] = "a bracket or a quote is not matched",
        [LINE_UNSEPARATED] = "%s has no separator between its numbers",
        [LINE_DECIMAL_COMMA] = "%s is ambiguous: the comma could be a decimal comma; write a "
                               "point, or separate all the numbers in one way",
        [LINE_THOUSANDS] = "%s is ambiguous: it could be one number with a thousands separator; "
                           "write it without, or separate all the numbers in one way",
        [LINE_GROUPED] = "%s is ambiguous: brackets or quotes group only some of the numbers; "
                         "give one hand a line",
        [LINE_ACCOUNTING] = "%s is ambiguous: the brackets could mean a negative number"};
    return error_say(message,
                     reader->fault >= LINE_DECIMAL_COMMA ? TF24_ERROR_AMBIGUOUS : TF24_ERROR_SYNTAX,
                     templates[reader->fault], AS_QUOTED(reader->bad_text));
}

tf24_error fields_split(struct span line, tf24_field_callback *callback, void *context,
                        struct message *message)
{
    struct field_reader reader = {.rest = line};
    while (fields_next(&reader))
        continue;
    if (reader.fault)
        return fields_fail(message, &reader);
    struct buffer field = {0};
    for (reader = (struct field_reader){.rest = line}; fields_next(&reader);) {
        buffer_clear(&field);
        buffer_add_span(&field, reader.field);
        if (field.failed || !callback(context, field.bytes))
            break;
    }
    const bool has_failed = field.failed;
    buffer_free(&field);
    return has_failed ? TF24_ERROR_MEMORY : TF24_OK;
}
