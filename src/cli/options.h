/* The command line, read and found consistent. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/option_table.h"
#include "tf24.h"

/* What a field of a record, or a column of a table, is for. */
enum role { ROLE_NUMBERS, ROLE_TARGET, ROLE_ANSWER, ROLE_ID, ROLE_COUNT };

extern const char *const role_names[ROLE_COUNT];

struct interval {
    int32_t first;
    int32_t last;
};

struct words {
    size_t count;
    const char **items;
};

struct options {
    enum command command;
    bool names_command;
    bool given[OPTION_TOTAL]; /* or implied by another option */
    struct words operands;
    struct words files;
    struct words excluded_files;

    const char *target; /* NULL for 24, or for a range */
    bool has_target_range;
    struct interval targets;
    struct interval from;
    const char *fields[ROLE_COUNT]; /* NULL for the usual names */
    tf24_style style;
    tf24_wanted wanted;
    unsigned operators;
    size_t size;
    uint64_t puzzles;
    uint64_t seed;
    unsigned jobs;
    int64_t timeout_ms;
    int64_t memory;
};

/* Misuse ends the program with a message. */
void options_parse(struct options *options, int count, char **arguments);
void options_free(struct options *options);

/* A solver with the rules, the target and the limits that were asked for. */
tf24_solver *options_new_solver(const struct options *options);

#endif
