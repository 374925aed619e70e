#include "cli/input/record.h"

#include "base/basics.h"

void batch_clear(struct batch *batch)
{
    buffer_clear(&batch->records);
    buffer_clear(&batch->texts);
}

void batch_free(struct batch *batch)
{
    buffer_free(&batch->records);
    buffer_free(&batch->texts);
}

void batch_add_fields(struct batch *batch, enum record_kind kind, size_t line,
                      const struct fields *fields)
{
    struct record record = {line,
                            batch->texts.length,
                            (uint32_t)batch->results,
                            (uint8_t)kind,
                            0,
                            (uint8_t)SMALLER(fields->size, UINT8_MAX)};
    for (size_t role = 0; role < FIELD_TEXTS; role++) {
        if (fields->by_role[role]) {
            record.roles |= (uint8_t)(1 << role);
            buffer_add(&batch->texts, fields->by_role[role], strlen(fields->by_role[role]) + 1);
        }
    }
    buffer_add(&batch->records, &record, sizeof record);
    must_have_text(&batch->records);
    must_have_text(&batch->texts);
    batch->results++;
}

void batch_say(struct batch *batch, enum record_kind kind, size_t line, const char *format, ...)
{
    struct buffer text = {0};
    BUFFER_VPRINTF(&text, format);
    batch_add_line(batch, kind, line, must_have_span(&text));
    buffer_free(&text);
}

void kept_add(struct buffer *kept, enum kept_kind kind, struct span text)
{
    buffer_add_char(kept, (char)kind);
    const size_t start = kept->length;
    buffer_add_span(kept, text);
    for (size_t i = start; i < kept->length; i++)
        if (kept->bytes[i] == '\0' || kept->bytes[i] == KEPT_END)
            kept->bytes[i] = ' ';
    buffer_add_char(kept, KEPT_END);
}

const char *quoted(struct buffer *storage, struct span text)
{
    buffer_clear(storage);
    buffer_add_quoted(storage, text);
    return must_have_text(storage);
}

bool is_shell_word(struct span text)
{
    for (const char *next = text.start; next < text.end; next++)
        if (!is_letter(*next) && !is_digit(*next) && !is_one_of(*next, "_."))
            return false;
    return true;
}

const char *shell_word(struct buffer *storage, struct span text)
{
    if (!is_shell_word(text))
        return quoted(storage, text);
    buffer_clear(storage);
    buffer_add_span(storage, text);
    return must_have_text(storage);
}
