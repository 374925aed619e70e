/* The command line, read and found consistent. */
#pragma once

#include "cli/options/values.h"
#include "cli/output/result.h"

enum csv_kind { CSV_PLAIN, CSV_FOR_EXCEL, CSV_OF_STEPS };

struct options {
    enum command command;
    bool names_command;
    bool given[OPTION_TOTAL]; /* or implied by another option */
    struct option_value of[OPTION_TOTAL];
    struct words operands;
    struct input_settings input;
    enum result_format format;
    tf24_style style;
    tf24_preset game;
    const char *given_hand; /* in the arguments, for all the answers of a file; otherwise NULL */
};

/* Misuse ends the program with a message. */
void options_parse(struct options *options, int count, char **arguments);
void options_free(struct options *options);

/* A solver with the rules, the target and the limits that were asked for. */
tf24_solver *options_new_solver(const struct options *options);
