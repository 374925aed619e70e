#include "base/buffer.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 128, LONGEST_QUOTE = 40 };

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

/* Two digits at a time, as most numbers have no more. */
void buffer_add_count(struct buffer *buffer, uint64_t count)
{
    if (count >= 100)
        buffer_add_count(buffer, count / 100);
    if (!buffer_reserve(buffer, 2))
        return;
    const unsigned last = (unsigned)(count % 100);
    const size_t length = count < 10 ? 1 : 2;
    char *next = buffer->bytes + buffer->length;
    buffer->length += length;
    next[0] = (char)('0' + last / 10);
    next[length - 1] = (char)('0' + last % 10);
    next[length] = '\0';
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
    BUFFER_VPRINTF(buffer, format);
}

void buffer_add_quoted(struct buffer *buffer, struct span quoted)
{
    const char *text = quoted.start;
    const size_t length = span_length(quoted);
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
