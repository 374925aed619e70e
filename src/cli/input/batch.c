#include "cli/input/batch.h"

void batch_clear(struct batch *batch)
{
    batch->size = 0;
    text_list_clear(&batch->texts);
}

void batch_free(struct batch *batch)
{
    free(batch->records);
    text_list_free(&batch->texts);
}

void batch_break_last(struct batch *batch, struct input_fault fault)
{
    batch->records[batch->size - 1].fault_scope = (uint8_t)fault.scope;
    if (fault.scope)
        text_list_add(&batch->texts, span_of(fault.cause));
}

void batch_add_broken(struct batch *batch, size_t line, struct input_fault fault)
{
    batch_add(batch, RECORD_BROKEN, line, span_of(""));
    batch_break_last(batch, fault);
}

void batch_say(struct batch *batch, enum record_kind kind, size_t line, const char *format, ...)
{
    struct buffer text = {0};
    BUFFER_VPRINTF(&text, format);
    batch_add(batch, kind, line, must_have_span(&text));
    buffer_free(&text);
}
