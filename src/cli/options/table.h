/* The commands and their options: one table for the parser and for --help. */
#pragma once

#include "tf24.h"

/* The last three have no hands to read. */
enum command {
    COMMAND_SOLVE,
    COMMAND_CHECK,
    COMMAND_MOVES,
    COMMAND_REACH,
    COMMAND_RATE,
    COMMAND_DEAL,
    COMMAND_CENSUS,
    COMMAND_PLAY,
    COMMAND_COUNT
};

enum option {
#define OPTION(code, ...) OPTION_##code,
#include "cli/options/rows.h"
#undef OPTION
    OPTION_TOTAL
};

enum value_kind {
    VALUE_TEXT,
    VALUE_COUNT,
    VALUE_CHOICE,
    VALUE_CHOICES, /* several, with commas between: a bit for each */

    VALUE_GAME,
    VALUE_RANGE,
    VALUE_TEXT_OR_RANGE,
    VALUE_SECONDS,
    VALUE_BYTES,
    VALUE_FIELD
};

struct option_entry {
    const char *name;
    const char *value; /* NULL for a switch */
    const char *help;
    const char *choices[8];
    uint64_t least;
    uint64_t most;
    tf24_error (*set_text)(tf24_solver *solver, const char *text);
    tf24_option library_option;
    enum value_kind kind;
    unsigned commands; /* a bit for each that takes it */
    char letter;       /* or 0 */
    bool sets_library_option;
    bool has_optional_value; /* which must then follow an equals sign */
};

extern const struct option_entry option_table[OPTION_TOTAL];

static inline bool option_is_for_reading(enum option option)
{
    return option >= OPTION_FIELD && option <= OPTION_KEEP_TOTALS;
}

/* Solving is what happens when no command is named. */
extern const char *const command_names[COMMAND_COUNT];
