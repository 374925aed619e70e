/* Growing text. A failed allocation sticks, so a writer checks once, when it has finished. */
#pragma once

#include "base/span.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))

/* In a function that takes a format and its arguments, adds what they say to the buffer. */
#define BUFFER_VPRINTF(buffer, format)                                                             \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        buffer_vprintf(buffer, format, arguments);                                                 \
        va_end(arguments);                                                                         \
    } while (0)

/* All zeros is an empty buffer. */
struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
};

bool buffer_grow(struct buffer *buffer, size_t extra);
void buffer_free(struct buffer *buffer);
void buffer_add_count(struct buffer *buffer, uint64_t count);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds text in quotes for a message: shortened, on one line, and safe to show on a terminal. */
void buffer_add_quoted(struct buffer *buffer, struct span quoted);

/* Makes room for `extra` bytes and a NUL. */
static inline bool buffer_reserve(struct buffer *buffer, size_t extra)
{
    return extra < buffer->capacity - buffer->length || buffer_grow(buffer, extra);
}

/* For a buffer that holds an array: adds an element and returns it, unset. NULL when memory is
 * short. */
static inline void *buffer_extend(struct buffer *buffer, size_t size)
{
    if (!buffer_reserve(buffer, size))
        return NULL;
    buffer->length += size;
    return buffer->bytes + buffer->length - size;
}

static inline void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    if (buffer_reserve(buffer, length)) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
        buffer->length += length;
        buffer->bytes[buffer->length] = '\0';
    }
}

static inline void buffer_add_char(struct buffer *buffer, char character)
{
    buffer_add(buffer, &character, 1);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_span(struct buffer *buffer, struct span text)
{
    buffer_add(buffer, text.start, span_length(text));
}

static inline void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

static inline void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
}

static inline const char *buffer_text(const struct buffer *buffer)
{
    return buffer->length > 0 ? buffer->bytes : "";
}

static inline struct span buffer_span(const struct buffer *buffer)
{
    const char *text = buffer_text(buffer);
    return (struct span){text, text + buffer->length};
}
