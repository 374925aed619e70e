#include "base/buffer.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 128, LONGEST_QUOTE = 40, WORD_DIGITS = 20 };

bool buffer_grow(struct buffer *buffer, size_t extra)
{
    size_t capacity = buffer->capacity > 0 ? 2 * buffer->capacity : FIRST_CAPACITY;
    if (capacity <= buffer->length + extra)
        capacity = buffer->length + extra + 1;
    char *bytes = buffer->failed ? NULL : realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

/* GMP's conversion is built for long numbers, and nearly all of ours are short. */
static void add_integer(struct buffer *buffer, mpz_srcptr integer)
{
    if (mpz_size(integer) <= 1) {
        char digits[WORD_DIGITS + 1];
        size_t start = sizeof digits;
        mp_limb_t rest = mpz_getlimbn(integer, 0);
        do {
            digits[--start] = (char)('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
        if (mpz_sgn(integer) < 0)
            digits[--start] = '-';
        buffer_add(buffer, digits + start, sizeof digits - start);
    } else if (buffer_reserve(buffer, mpz_sizeinbase(integer, 10) + 1)) {
        buffer->length += strlen(mpz_get_str(buffer->bytes + buffer->length, 10, integer));
    }
}

void buffer_add_rational(struct buffer *buffer, mpq_srcptr number)
{
    add_integer(buffer, mpq_numref(number));
    if (mpz_cmp_ui(mpq_denref(number), 1) != 0) {
        buffer_add_char(buffer, '/');
        add_integer(buffer, mpq_denref(number));
    }
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length > 0 && buffer_reserve(buffer, (size_t)length)) {
        vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
        buffer->length += (size_t)length;
    }
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_quoted(struct buffer *buffer, const char *text, size_t length)
{
    buffer_add_char(buffer, '\'');
    size_t done = 0;
    while (done < length && done < LONGEST_QUOTE) {
        const struct utf8_character character = utf8_decode(text + done, length - done);
        if (character.code == '\n' || character.code == '\r' || character.code == '\t')
            buffer_add_char(buffer, ' ');
        else if (!character.valid || utf8_is_control(character.code))
            buffer_printf(buffer, "\\x%02x", (unsigned char)text[done]);
        else
            buffer_add(buffer, text + done, character.length);
        done += character.length;
    }
    buffer_add_text(buffer, done < length ? "...'" : "'");
}
