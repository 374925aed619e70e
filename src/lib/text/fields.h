/* Cuts a line of folded text into fields, and notices punctuation that could be read two ways. */
#pragma once

#include "base/span.h"
#include "lib/game/error.h"

enum line_fault {
    LINE_SOUND,
    LINE_EMPTY_CELL,
    LINE_DECIMAL_COMMA,
    LINE_THOUSANDS,
    LINE_UNBALANCED,
    LINE_GROUPED,
    LINE_ACCOUNTING,
    LINE_UNSEPARATED
};

/* An equals sign, or a colon, is the field "=". */
struct field_reader {
    struct span rest;
    struct span field; /* the latest */
    size_t count;

    enum line_fault fault; /* the first */
    struct span culprit;

    struct span comma_pair;     /* digits on both sides of a comma */
    struct span thousands_pair; /* the same, with just three digits after it */
    struct span tab_pair;       /* fields with several tabs between them */
    bool has_gap_without_comma;
    bool has_spaced_comma;
    bool has_single_tab;

    size_t colons;
    bool has_type_name;
    bool has_square_bracket;
    size_t open_brackets;
    bool in_quotes;
    size_t group_start; /* the count when the innermost group opened */
    bool group_has_ended;
};

bool fields_next_in_general(struct field_reader *reader);

/* Explains the reader's fault. */
tf24_error fields_fail(struct buffer *message, const struct field_reader *reader);

tf24_error fields_split(struct span line, tf24_field_callback *callback, void *context,
                        struct buffer *message);

/* Member by member, as clearing the whole would take a good part of the time for a hand. */
static inline void fields_start(struct field_reader *reader, struct span line)
{
    reader->rest = reader->field = line;
    reader->count = reader->colons = reader->open_brackets = reader->group_start = 0;
    reader->fault = LINE_SOUND;
    reader->comma_pair.start = reader->thousands_pair.start = reader->tab_pair.start = NULL;
    reader->has_gap_without_comma = reader->has_spaced_comma = reader->has_single_tab = false;
    reader->in_quotes = reader->group_has_ended = reader->has_type_name =
        reader->has_square_bracket = false;
}

static inline bool fields_take(struct field_reader *reader, struct span field)
{
    reader->rest.start = field.end;
    reader->field = field;
    reader->count++;
    return true;
}

/* Returns false at the end of the line, by when the fault is final. Nearly every field is digits
 * that raise no doubt, between single spaces. */
static inline bool fields_next(struct field_reader *reader)
{
    const char *const end = reader->rest.end;
    const bool is_first = reader->count == 0;
    const char *const start = reader->rest.start + !is_first;
    const char *next = start;
    while (next < end && is_digit(*next))
        next++;
    if (next == start || *start == '0' || (next < end && *next != ' ') ||
        !(is_first ||
          (start[-1] == ' ' && !reader->group_has_ended && *reader->field.start != '=')))
        return fields_next_in_general(reader);
    reader->has_gap_without_comma |= !is_first;
    return fields_take(reader, (struct span){start, next});
}
