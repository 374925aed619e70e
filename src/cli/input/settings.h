/* What the reader is told about its input. */
#pragma once

#include "base/span.h"
#include "tf24.h"

enum { LONGEST_LINE = 1 << 20, LONGEST_RECORD = 16 << 20 };

/* What a field of a record, or a column of a table, is for. */
enum role { ROLE_NUMBERS, ROLE_TARGET, ROLE_ANSWER, ROLE_ID, ROLE_COUNT };

enum { MOST_KEPT_FIELDS = 32 };

enum decimal_mark { DECIMAL_POINT, DECIMAL_COMMA, DECIMAL_UNSTATED };

struct input_settings {
    const char *paths[ROLE_COUNT]; /* NULL for the usual names; empty for none */
    const char *records_path;
    const char *kept[MOST_KEPT_FIELDS + 1]; /* other fields to pass on, and then NULL */
    const char *optional_kept;              /* one of those that a table need not have */
    const char *id_name;                    /* that comes before the usual names, if it is there */
    const char *encoding;
    const char *hand; /* of every record; empty if each gets its own from another file */
    size_t size;      /* of a hand; 0 if that is open */
    enum decimal_mark decimal_mark;
    bool needs_answers;
    bool takes_verdicts;
    bool has_answer_columns; /* the path of the answer names a column for each puzzle */
    bool is_sheet;           /* each answer names its target */
    bool keeps_list_numbers; /* as ids */
    bool has_stated_target;
    bool is_target_last;
    bool splits_digits;
    bool is_numbered;
    bool ignores_quotes;
    bool trusts_quotes;
    bool keeps_totals;
};
