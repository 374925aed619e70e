#include "cli/output/json.h"

#include "base/span.h"
#include "base/utf8.h"
#include "cli/output/console.h"

#include <inttypes.h>

/* Readers that hold numbers as doubles keep every integer below this, which is 2^53. */
#define FIRST_INEXACT "9007199254740992"

static void start_member(struct buffer *json, const char *key)
{
    if (json->length > 0 && !is_one_of(json->bytes[json->length - 1], "{["))
        buffer_add_char(json, ',');
    if (key) {
        buffer_add_char(json, '"');
        buffer_add_text(json, key);
        buffer_add_text(json, "\":");
    }
}

void json_printf(struct buffer *json, const char *key, const char *format, ...)
{
    start_member(json, key);
    BUFFER_VPRINTF(json, format);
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

void json_bytes(struct buffer *json, const char *bytes, size_t length)
{
    buffer_add_char(json, '"');
    for (const char *end = bytes + length; bytes < end;) {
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

void json_string(struct buffer *json, const char *key, const char *text)
{
    start_member(json, key);
    if (text)
        json_bytes(json, text, strlen(text));
    else
        buffer_add_text(json, "null");
}

const char *number_text(tf24_solver *solver, mpq_srcptr number)
{
    const char *text = tf24_number_text(solver, number);
    if (!text)
        console_out_of_memory();
    return text;
}

static bool is_exact_as_double(const char *digits)
{
    size_t length = 0;
    while (is_digit(digits[length]))
        length++;
    return !digits[length] &&
           (length < strlen(FIRST_INEXACT) ||
            (length == strlen(FIRST_INEXACT) && strcmp(digits, FIRST_INEXACT) < 0));
}

void json_rational(struct buffer *json, const char *key, tf24_solver *solver, mpq_srcptr number)
{
    const char *text = number ? number_text(solver, number) : NULL;
    if (text && is_exact_as_double(text + (*text == '-'))) {
        start_member(json, key);
        buffer_add_text(json, text);
    } else {
        json_string(json, key, text);
    }
}

void json_count(struct buffer *json, const char *key, uint64_t count)
{
    json_printf(json, key, count >> 53 == 0 ? "%" PRIu64 : "\"%" PRIu64 "\"", count);
}

void json_bool(struct buffer *json, const char *key, bool value)
{
    start_member(json, key);
    buffer_add_text(json, value ? "true" : "false");
}

void json_puzzle(struct buffer *json, tf24_solver *solver)
{
    start_member(json, "numbers");
    buffer_add_char(json, '[');
    for (size_t i = 0; i < tf24_hand_size(solver); i++)
        json_rational(json, NULL, solver, tf24_hand_number(solver, i));
    buffer_add_char(json, ']');
    json_rational(json, "target", solver, tf24_target(solver));
}
