#include "cli/output/result.h"

#include "base/basics.h"
#include "base/utf8.h"
#include "cli/output/csv_cell.h"

/* Readers that hold numbers as doubles keep every integer below this, which is 2^53. */
#define FIRST_INEXACT "9007199254740992"

void result_free(struct result *result)
{
    buffer_free(&result->text);
    buffer_free(&result->scratch);
}

void result_begin(struct result *result)
{
    result->column = result->header;
    if (result->format == RESULT_JSON)
        buffer_add_char(&result->text, '{');
}

static void pass_columns(struct result *result, const char *end)
{
    for (; result->column < end; result->column++)
        if (*result->column == ',')
            buffer_add_char(&result->text, ',');
}

void result_end(struct result *result)
{
    if (result->format == RESULT_JSON)
        buffer_add_char(&result->text, '}');
    else if (result->format == RESULT_CSV)
        pass_columns(result, result->column + strlen(result->column));
    buffer_add_char(&result->text, '\n');
}

static bool start_cell(struct result *result, const char *key)
{
    for (const char *name = result->column; *name; name += *name == ',') {
        const struct span column = {name, name + strcspn(name, ",")};
        if (span_is(column, key)) {
            pass_columns(result, name);
            return true;
        }
        name = column.end;
    }
    return false;
}

/* Returns false for a field that the CSV has no column for. */
static bool start_field(struct result *result, const char *key)
{
    struct buffer *text = &result->text;
    if (result->format == RESULT_CSV)
        return start_cell(result, key);
    if (text->length > 0 && !is_one_of(text->bytes[text->length - 1], "{["))
        buffer_add_char(text, ',');
    if (key) {
        buffer_add_char(text, '"');
        buffer_add_text(text, key);
        buffer_add_text(text, "\":");
    }
    return true;
}

static bool is_plain(char character)
{
    return character >= ' ' && character <= '~' && character != '"' && character != '\\';
}

/* Some readers split lines at U+2028 and U+2029 too. */
static void add_character(struct buffer *json, const char *bytes, struct utf8_character character)
{
    if (character.code == '"' || character.code == '\\')
        buffer_printf(json, "\\%c", *bytes);
    else if (character.code == '\n')
        buffer_add_text(json, "\\n");
    else if (!character.valid || utf8_is_control(character.code) || (character.code | 1) == 0x2029)
        buffer_printf(json, "\\u%04x", (unsigned)character.code);
    else
        buffer_add(json, bytes, character.length);
}

static void add_json_string(struct buffer *json, struct span text)
{
    buffer_add_char(json, '"');
    for (const char *bytes = text.start, *end = text.end; bytes < end;) {
        const char *plain = bytes;
        while (bytes < end && is_plain(*bytes))
            bytes++;
        buffer_add(json, plain, (size_t)(bytes - plain));
        if (bytes < end) {
            const struct utf8_character character = utf8_decode(bytes, (size_t)(end - bytes));
            add_character(json, bytes, character);
            bytes += character.length;
        }
    }
    buffer_add_char(json, '"');
}

/* Copies JSON without the line ends between its tokens, and without bytes that are not UTF-8. */
static void add_json(struct buffer *out, struct span text)
{
    while (!span_is_empty(text)) {
        const char *plain = text.start;
        while (text.end - text.start > 1 && *text.start >= ' ' && *text.start <= '~')
            text.start++;
        buffer_add(out, plain, (size_t)(text.start - plain));
        const struct utf8_character character = utf8_decode(text.start, span_length(text));
        if (!character.valid)
            buffer_add_text(out, UTF8_REPLACEMENT);
        else if (!utf8_is_control(character.code))
            buffer_add(out, text.start, character.length);
        text.start += character.length;
    }
}

static void add_literal(struct result *result, const char *key, const char *literal)
{
    if (start_field(result, key))
        buffer_add_text(&result->text, literal);
}

void result_string(struct result *result, const char *key, const char *text)
{
    if (!start_field(result, key))
        return;
    if (!text)
        buffer_add_text(&result->text, result->format == RESULT_CSV ? "" : "null");
    else if (result->format == RESULT_CSV)
        csv_add_cell(&result->text, span_of(text), result->is_for_excel);
    else
        add_json_string(&result->text, span_of(text));
}

const char *must_have_string(const char *text)
{
    if (!text)
        out_of_memory();
    return text;
}

static void add_exact(struct result *result, const char *key, const char *text)
{
    const char *digits = text + (*text == '-');
    size_t length = 0;
    while (is_digit(digits[length]))
        length++;
    const bool fits_double =
        !digits[length] && (length < strlen(FIRST_INEXACT) ||
                            (length == strlen(FIRST_INEXACT) && strcmp(digits, FIRST_INEXACT) < 0));
    (fits_double && !(result->is_for_excel && length > MOST_DIGITS_IN_EXCEL)
         ? add_literal
         : result_string)(result, key, text);
}

void result_number(struct result *result, const char *key, tf24_solver *solver, mpq_srcptr number)
{
    if (number)
        add_exact(result, key, number_text(solver, number));
    else
        result_string(result, key, NULL);
}

void result_count(struct result *result, const char *key, uint64_t count)
{
    buffer_clear(&result->scratch);
    buffer_add_count(&result->scratch, count);
    add_exact(result, key, must_have_text(&result->scratch));
}

void result_grade(struct result *result, tf24_reason reason)
{
    result_bool(result, "correct", reason == TF24_CORRECT);
    result_string(result, "reason", reason == TF24_CORRECT ? NULL : tf24_reason_name(reason));
}

void result_bound(struct result *result, const tf24_solver *solver)
{
    if (tf24_bound(solver) != 0)
        result_count(result, "max", (uint64_t)tf24_bound(solver));
}

const char *search_limits(const tf24_solver *solver)
{
    if (tf24_allows_irrationals(solver))
        return "with no step above 10^18, and only rational steps";
    return tf24_bound(solver) != tf24_get_option(solver, TF24_OPTION_MAX)
               ? "with no step above 10^18"
               : NULL;
}

void result_add_search_limits(struct buffer *text, const tf24_solver *solver)
{
    const char *limits = search_limits(solver);
    if (limits)
        buffer_printf(text, " (%s)", limits);
}

void result_bool(struct result *result, const char *key, bool value)
{
    add_literal(result, key, value ? "true" : "false");
}

void result_real(struct result *result, const char *key, const char *format, ...)
{
    if (start_field(result, key))
        BUFFER_VPRINTF(&result->text, format);
}

void result_json(struct result *result, const char *key, const char *json)
{
    if (result->format == RESULT_CSV)
        result_string(result, key, strcmp(json, "null") == 0 ? NULL : json);
    else if (start_field(result, key))
        add_json(&result->text, span_of(json));
}

void result_add_item(const struct result *result, struct buffer *list, const char *solution)
{
    if (result->format == RESULT_TEXT)
        buffer_add_char(list, '\n');
    else if (list->length > 0)
        buffer_add_text(list, result->format == RESULT_CSV ? "; " : ",");
    (result->format == RESULT_JSON ? add_json_string : buffer_add_span)(list, span_of(solution));
}

/* The shorter is copied into the longer, so that a long list is never held twice. */
static void take_over(struct buffer *text, struct buffer *list)
{
    if (list->length <= text->length || !buffer_reserve(list, text->length)) {
        buffer_add_span(text, must_have_span(list));
        return;
    }
    memmove(list->bytes + text->length, must_have_text(list), list->length + 1);
    memcpy(list->bytes, must_have_text(text), text->length);
    list->length += text->length;
    const struct buffer emptied = *text;
    *text = *list;
    *list = emptied;
}

void result_take_list(struct result *result, const char *key, struct buffer *list)
{
    if (result->format != RESULT_TEXT && !start_field(result, key))
        return;
    buffer_add_text(&result->text, result->format == RESULT_JSON ? "[" : "");
    if (result->format == RESULT_CSV)
        csv_add_cell(&result->text, must_have_span(list), result->is_for_excel);
    else
        take_over(&result->text, list);
    buffer_add_text(&result->text, result->format == RESULT_JSON ? "]" : "");
}

void result_hand(struct result *result, tf24_solver *solver)
{
    if (result->format == RESULT_CSV) {
        result_string(result, "numbers", hand_text(solver));
    } else {
        add_literal(result, "numbers", "[");
        for (size_t i = 0; i < tf24_hand_size(solver); i++)
            result_number(result, NULL, solver, tf24_hand_number(solver, i));
        buffer_add_char(&result->text, ']');
    }
}

void result_puzzle(struct result *result, tf24_solver *solver)
{
    result_hand(result, solver);
    result_number(result, "target", solver, tf24_target(solver));
}

double percentage_of(double share)
{
    return share > 0 && share < 1 ? SMALLER(LARGER(100 * share, 0.01), 99.99) : 100 * share;
}

double share_to_write(double share)
{
    return share < 1 ? SMALLER(share, 0.999999999) : share;
}
