#include "cli/json.h"

#include "base/utf8.h"

/* Readers that hold numbers as doubles keep every integer of this many bits. */
enum { EXACT_BITS = 53 };

void json_next(struct buffer *json)
{
    if (json->length > 0 && json->bytes[json->length - 1] != '{' &&
        json->bytes[json->length - 1] != '[')
        buffer_add_char(json, ',');
}

void json_key(struct buffer *json, const char *key)
{
    json_next(json);
    buffer_add_char(json, '"');
    buffer_add_text(json, key);
    buffer_add_text(json, "\":");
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

void json_string(struct buffer *json, const char *text)
{
    if (text)
        json_bytes(json, text, strlen(text));
    else
        buffer_add_text(json, "null");
}

void json_rational(struct buffer *json, mpq_srcptr number)
{
    if (!number) {
        json_string(json, NULL);
    } else if (mpz_cmp_ui(mpq_denref(number), 1) == 0 &&
               mpz_sizeinbase(mpq_numref(number), 2) <= EXACT_BITS) {
        buffer_add_rational(json, number);
    } else {
        buffer_add_char(json, '"');
        buffer_add_rational(json, number);
        buffer_add_char(json, '"');
    }
}

void json_count(struct buffer *json, uint64_t count)
{
    buffer_printf(json, count >> EXACT_BITS == 0 ? "%lu" : "\"%lu\"", (unsigned long)count);
}

void json_bool(struct buffer *json, bool value)
{
    buffer_add_text(json, value ? "true" : "false");
}

void json_puzzle(struct buffer *json, const tf24_solver *solver)
{
    json_key(json, "numbers");
    buffer_add_char(json, '[');
    for (size_t i = 0; i < tf24_hand_size(solver); i++) {
        json_next(json);
        json_rational(json, tf24_hand_number(solver, i));
    }
    buffer_add_char(json, ']');
    json_key(json, "target");
    json_rational(json, tf24_target(solver));
}
