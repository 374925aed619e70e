/* All that the head of a file decides. It is constant from the first record on, so that any thread
 * can read any record by itself. head.h has the functions that fill it in. */
#pragma once

#include "cli/input/names.h"
#include "cli/support/text_list.h"

enum format {
    FORMAT_HAND_LINES,
    FORMAT_ANSWER_LINES,
    FORMAT_TABLE,
    FORMAT_JSON_LINES,
    FORMAT_JSON /* in any other arrangement */
};

enum { MOST_CARD_COLUMNS = TF24_MAX_NUMBERS + 2 }; /* enough to tell that there are too many */

struct series {
    size_t count;
    size_t columns[MOST_CARD_COLUMNS];
};

/* What the names in a header, or in the first record of JSON, say. All zeros has no columns. */
struct columns {
    char delimiter;
    struct text_list names;
    size_t width;             /* up to the last name that is not empty */
    struct buffer namings;    /* a struct naming for each name */
    unsigned roles;           /* a ROLE_BIT for each role that some name suits */
    unsigned sure_roles;      /* the same, without the names that have other uses too */
    size_t fewest_cells;      /* that reach the last column of the hand, the answer or the target */
    struct series cards;      /* empty unless each card has a column */
    size_t puzzles;           /* 0 unless each pupil has a row, and each puzzle a column */
    struct buffer answers;    /* those columns, as a size_t each */
    bool answers_are_unclear; /* a range such as 1..3 could mean names or positions */
};

#define ROLE_BIT(role) (1U << (role))

struct layout {
    const struct input_settings *settings;
    enum format format;
    struct columns columns;
    size_t count_line;         /* of a lone number before the hands, or 0 */
    uint64_t count;            /* that number */
    size_t target_title;       /* the line of a title that names a target, or 0 */
    bool is_typed;             /* at a terminal, so that there is no head and no final count */
    bool has_numbered_answers; /* the first answer of a list starts with its line's number */
    bool needs_target;         /* a record without one is an error, unless -t is given */
    bool has_prose_targets;    /* so a field called target counts only if it holds a number */
};

/* Works out the rest from the names, which the caller has added. */
void columns_read(struct columns *columns, const struct input_settings *settings);
void columns_free(struct columns *columns);

/* R gives the name X to row numbers that it has read back. */
bool columns_is_row_number(const struct columns *columns, size_t column);

static inline struct span columns_name(const struct columns *columns, size_t column)
{
    return text_list_at(&columns->names, column);
}

static inline struct naming *columns_naming(const struct columns *columns, size_t column)
{
    return (struct naming *)(void *)columns->namings.bytes + column;
}
