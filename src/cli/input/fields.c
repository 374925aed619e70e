#include "cli/input/fields.h"

#include <stdio.h>

struct field *field_member(struct field *object, const char *name)
{
    FOR_EACH_MEMBER (member, object)
        if (member->kind != FIELD_NULL && span_is(member->name, name))
            return member;
    return NULL;
}

/* A name may itself hold dots. */
const char *path_follow(const char *path, struct span name)
{
    const size_t length = *path == '*' ? 1 : span_length(name);
    if (!*path || strnlen(path, length) < length || (path[length] && path[length] != '.'))
        return NULL;
    for (size_t i = 0; i < length && *path != '*'; i++)
        if (!is_same_letter(path[i], name.start[i]))
            return NULL;
    return path + length + (path[length] == '.');
}

const char *path_follow_index(const char *path, size_t index)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", index);
    return path_follow(path, span_of(digits));
}

void fields_walk(const struct field_place *place, field_visitor *visit, void *context)
{
    size_t index = 0;
    FOR_EACH_MEMBER (member, place->field) {
        const struct field_place inner = {place, member, index++};
        if (visit(context, &inner) && member->size > 1)
            fields_walk(&inner, visit, context);
    }
}

struct span field_path(struct buffer *storage, const struct field_place *place)
{
    buffer_clear(storage);
    if (place->outer->outer) {
        field_path(storage, place->outer);
        buffer_add_char(storage, '.');
    }
    if (place->outer->field->kind == FIELD_OBJECT)
        buffer_add_span(storage, place->field->name);
    else if (place->field->kind == FIELD_OBJECT || place->field->kind == FIELD_STRING)
        buffer_add_char(storage, '*');
    else
        buffer_add_count(storage, place->index);
    return must_have_span(storage);
}
