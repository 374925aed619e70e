/* The commands and their options: one table for the parser and for --help. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

enum command {
    COMMAND_SOLVE,
    COMMAND_CHECK,
    COMMAND_RATE,
    COMMAND_DEAL,
    COMMAND_CENSUS,
    COMMAND_PLAY,
    COMMAND_COUNT
};

enum option {
    OPTION_TARGET,
    OPTION_SHOW,
    OPTION_ALL,
    OPTION_COUNT,
    OPTION_STYLE,
    OPTION_JSON,
    OPTION_FILE,
    OPTION_SIZE,
    OPTION_FIELD,
    OPTION_EXTRACT,
    OPTION_SUMMARY,
    OPTION_PUZZLES,
    OPTION_LEVEL,
    OPTION_UNSOLVABLE,
    OPTION_SEED,
    OPTION_FROM,
    OPTION_EXCLUDE,
    OPTION_NO_FRACTIONS,
    OPTION_NO_NEGATIVES,
    OPTION_OPS,
    OPTION_SUBSET,
    OPTION_CLOSEST,
    OPTION_COUNTDOWN,
    OPTION_FACES,
    OPTION_JOBS,
    OPTION_TIMEOUT,
    OPTION_MEMORY,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL
};

struct option_entry {
    const char *name;
    char letter;       /* or 0 */
    unsigned commands; /* a bit for each that takes it */
    const char *value; /* what it takes; NULL for a switch */
    const char *help;
};

extern const struct option_entry option_table[OPTION_TOTAL];

/* Solving is what happens when no command is named. */
extern const char *const command_names[COMMAND_COUNT];

#endif
