/* What the options tell the reader about its input. */
#pragma once

#include "base/span.h"
#include "tf24.h"

enum { LONGEST_LINE = 1 << 20, LONGEST_RECORD = 16 << 20 };

/* What a field of a record is for. */
enum role { ROLE_ID, ROLE_NUMBERS, ROLE_ANSWER, ROLE_TARGET, ROLE_NONE };

enum hand_source { HAND_IN_RECORD, HAND_IN_ARGUMENTS, HAND_IN_PUZZLE_FILE };
enum decimal_mark { DECIMAL_UNSTATED, DECIMAL_POINT, DECIMAL_COMMA };

/* What becomes of a quoted cell whose lines would all be valid rows. */
enum quotes { QUOTES_DOUBTED, QUOTES_TRUSTED, QUOTES_IGNORED };

struct words {
    size_t count;
    const char **items;
};

struct input_settings {
    const char *paths[ROLE_NONE]; /* from --field: NULL for the usual names, or empty for none */
    const char *records_path;
    const char *id_name; /* that comes before the usual names, if it is there */
    const char *template;
    const char *encoding;
    struct words kept; /* columns that a table must have */
    enum hand_source hand_source;
    size_t size;             /* of a hand; 0 if that is open */
    size_t size_with_target; /* one more than the game deals, if its target varies; otherwise 0 */
    enum decimal_mark decimal_mark;
    enum quotes quotes;
    bool needs_answers;
    bool takes_verdicts;
    bool has_answer_columns; /* the path of the answer names a column for each puzzle */
    bool is_sheet;           /* each answer names its target */
    bool keeps_list_numbers; /* as ids */
    bool has_stated_target;
    bool is_target_last;
    bool splits_digits;
    bool is_numbered;
    bool keeps_totals;
};
