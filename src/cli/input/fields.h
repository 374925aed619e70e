/* A record as named values, which every format is split into. A row of a table is an object whose
 * names are the headings. The record is one array, in which the members of an object or a list
 * follow it. */
#pragma once

#include "base/utf8.h"
#include "cli/input/fault.h"
#include "cli/input/settings.h"

enum field_kind { FIELD_NULL, FIELD_BOOLEAN, FIELD_NUMBER, FIELD_STRING, FIELD_LIST, FIELD_OBJECT };

struct field {
    struct span name; /* empty in a list */
    struct span text; /* of a list or an object, its JSON */
    uint32_t size;    /* in fields, with all that it holds */
    enum field_kind kind;
    enum role role; /* that the picker has given it */
};

static inline struct field field_of(struct span name, enum field_kind kind, struct span text)
{
    return (struct field){name, text, 1, kind, ROLE_NONE};
}

static inline bool field_is_text(const struct field *field)
{
    return field->kind == FIELD_STRING || field->kind == FIELD_NUMBER;
}

#define FOR_EACH_MEMBER(member, outer)                                                             \
    for (struct field * (member) = (outer) + 1; (member) < (outer) + (outer)->size;                \
         (member) += (member)->size)

/* The member of that name, or NULL. A null counts as absent, as tables give each row all columns.
 */
struct field *field_member(struct field *object, const char *name);

/* Adds text to a C string, which a NUL would cut. Most such texts are a few digits. */
static inline void add_without_nul(struct buffer *string, struct span text)
{
    for (; !span_is_empty(text); text.start++)
        if (*text.start)
            buffer_add_char(string, *text.start);
        else
            buffer_add_text(string, UTF8_REPLACEMENT);
}

/* All zeros is an empty list. */
struct field_list {
    struct field **items;
    size_t count;
    size_t capacity;
};

static inline void field_list_add(struct field_list *list, struct field *field)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    MAKE_ROOM(list->items, list->count, list->capacity);
    list->items[list->count++] = field;
}

/* Follows one name or index down a path such as "samples.*.text". Returns the rest, or NULL. */
const char *path_follow(const char *path, struct span name);
const char *path_follow_index(const char *path, size_t index);

/* Where a field stands in its record. */
struct field_place {
    const struct field_place *outer; /* NULL for the record itself */
    struct field *field;
    size_t index;
};

/* Returns whether to visit the field's members too. */
typedef bool field_visitor(void *context, const struct field_place *place);

/* Visits the members of a field, at any depth, in the order of the text. */
void fields_walk(const struct field_place *place, field_visitor *visit, void *context);

/* The path that --field would need, in the storage. Objects and strings in a list are samples, and
 * get a *. */
struct span field_path(struct buffer *storage, const struct field_place *place);
