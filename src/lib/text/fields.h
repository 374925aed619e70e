/* Cuts a line of folded text into fields, and notices punctuation that could be read two ways. */
#pragma once

#include "base/span.h"
#include "lib/game/message.h"

enum line_fault {
    LINE_SOUND,
    LINE_EMPTY_CELL,
    LINE_UNBALANCED,
    LINE_UNSEPARATED,
    LINE_DECIMAL_COMMA, /* from here on, the line has two readings */
    LINE_THOUSANDS,
    LINE_GROUPED,
    LINE_ACCOUNTING
};

/* To initialise, zero the struct and set rest. An equals sign, or a colon, is the field "=". */
struct field_reader {
    struct span rest;
    struct span field; /* the latest */
    size_t count;

    enum line_fault fault; /* the first */
    struct span bad_text;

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

/* Returns false at the end of the line, and only then is the fault final. */
bool fields_next(struct field_reader *reader);

/* Explains the reader's fault. */
tf24_error fields_fail(struct message *message, const struct field_reader *reader);

tf24_error fields_split(struct span line, tf24_field_callback *callback, void *context,
                        struct message *message);
