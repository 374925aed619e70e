/* The program cannot go on without the memory that it asks for. */
#pragma once

#include "base/buffer.h"

/* Called first, to save what can be saved. It should end the program. */
extern void (*on_out_of_memory)(void);

_Noreturn void out_of_memory(void);

static inline void *must_have(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

static inline const char *must_have_text(const struct buffer *buffer)
{
    if (buffer->failed)
        out_of_memory();
    return buffer_text(buffer);
}

static inline struct span must_have_span(const struct buffer *buffer)
{
    if (buffer->failed)
        out_of_memory();
    return buffer_span(buffer);
}
