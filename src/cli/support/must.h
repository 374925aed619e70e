/* The program cannot go on without the memory that it asks for. */
#pragma once

#include "base/buffer.h"

#include <stdlib.h>

/* Called first, to save what can be saved. It should end the program. */
extern void (*on_out_of_memory)(void);

_Noreturn void out_of_memory(void);

static inline void *must_have(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

/* Makes room for one more item in an array that grows. */
#define MAKE_ROOM(items, count, capacity)                                                          \
    if ((count) == (capacity))                                                                     \
    (items) = must_have(realloc(items, ((capacity) = 2 * (count) + 16) * sizeof(*(items))))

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
