#include "cli/input/fault.h"

const char *formatted(struct buffer *storage, const char *format, ...)
{
    buffer_clear(storage);
    BUFFER_VPRINTF(storage, format);
    return must_have_text(storage);
}

const char *quoted(struct buffer *storage, struct span text)
{
    buffer_clear(storage);
    buffer_add_quoted(storage, text);
    return must_have_text(storage);
}

void add_shell_word(struct buffer *message, struct span text)
{
    bool is_plain = !span_is_empty(text);
    for (const char *next = text.start; next < text.end; next++)
        is_plain &= is_letter(*next) || is_digit(*next) || is_one_of(*next, "_.");
    (is_plain ? buffer_add_span : buffer_add_quoted)(message, text);
}
