/* A growing list of texts, each with a NUL after it. */
#pragma once

#include "base/basics.h"
#include "cli/support/must.h"

/* All zeros is an empty list. */
struct text_list {
    struct buffer bytes;
    struct text_place {
        uint32_t start;
        uint32_t length;
    } * places;
    size_t count;
    size_t capacity;
};

/* It lasts until the next text is added. Past the end of the list, it is empty. */
static inline struct span text_list_at(const struct text_list *list, size_t index)
{
    if (index >= list->count)
        return span_of("");
    const char *start = list->bytes.bytes + list->places[index].start;
    return (struct span){start, start + list->places[index].length};
}

INLINED void text_list_add(struct text_list *list, struct span text)
{
    const size_t length = span_length(text);
    MAKE_ROOM(list->places, list->count, list->capacity);
    list->places[list->count++] =
        (struct text_place){(uint32_t)list->bytes.length, (uint32_t)length};
    char *copy = must_have(buffer_extend(&list->bytes, length + 1));
    copy[length] = '\0';
    memcpy(copy, text.start, length);
}

static inline void text_list_clear(struct text_list *list)
{
    list->bytes.length = list->count = 0;
}

static inline void text_list_free(struct text_list *list)
{
    buffer_free(&list->bytes);
    free(list->places);
    *list = (struct text_list){0};
}
