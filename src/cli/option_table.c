#include "cli/option_table.h"

#include <stddef.h>

enum {
    SOLVE = 1 << COMMAND_SOLVE,
    CHECK = 1 << COMMAND_CHECK,
    RATE = 1 << COMMAND_RATE,
    DEAL = 1 << COMMAND_DEAL,
    CENSUS = 1 << COMMAND_CENSUS,
    PLAY = 1 << COMMAND_PLAY,
    READERS = SOLVE | CHECK | RATE,
    DEALERS = DEAL | PLAY,
    ALL = (1 << COMMAND_COUNT) - 1
};

const char *const command_names[COMMAND_COUNT] = {
    [COMMAND_SOLVE] = "solve", [COMMAND_CHECK] = "check",   [COMMAND_RATE] = "rate",
    [COMMAND_DEAL] = "deal",   [COMMAND_CENSUS] = "census", [COMMAND_PLAY] = "play"};

const struct option_entry option_table[OPTION_TOTAL] = {
    [OPTION_TARGET] = {"target", 't', ALL, "N", "the number to make (24)"},
    [OPTION_SHOW] = {"show", 's', SOLVE | DEAL, NULL, "print the simplest solution"},
    [OPTION_ALL] = {"all", 'a', SOLVE, NULL, "print every distinct solution"},
    [OPTION_COUNT] = {"count", 'c', SOLVE | CENSUS, NULL, "count the distinct solutions"},
    [OPTION_STYLE] = {"style", 0, SOLVE | DEALERS, "STYLE", "full, minimal, steps or latex"},
    [OPTION_JSON] = {"json", 0, ALL - PLAY, NULL, "write a JSON object a line"},
    [OPTION_FILE] = {"file", 'f', READERS, "FILE", "read FILE, not standard input"},
    [OPTION_SIZE] = {"size", 0, ALL - CHECK, "N", "the numbers in a hand"},
    [OPTION_FIELD] = {"field", 0, READERS | DEALERS, "ROLE=NAME",
                      "where records keep numbers, target, answer or id"},
    [OPTION_EXTRACT] = {"extract", 0, CHECK, NULL, "find the answer in a longer reply"},
    [OPTION_SUMMARY] = {"summary", 0, CHECK, NULL, "print the accuracy on standard error"},
    [OPTION_PUZZLES] = {"puzzles", 'n', DEALERS, "N", "how many puzzles"},
    [OPTION_LEVEL] = {"level", 0, DEALERS, "LEVEL", "easy, medium or hard"},
    [OPTION_UNSOLVABLE] = {"unsolvable", 0, DEALERS, NULL, "only impossible hands"},
    [OPTION_SEED] = {"seed", 0, DEALERS, "N", "the same puzzles every time"},
    [OPTION_FROM] = {"from", 0, DEALERS | CENSUS, "A..B", "numbers from a range, not a deck"},
    [OPTION_EXCLUDE] = {"exclude", 0, DEALERS, "FILE", "leave out the puzzles in FILE"},
    [OPTION_NO_FRACTIONS] = {"no-fractions", 0, ALL, NULL, "every step gives a whole number"},
    [OPTION_NO_NEGATIVES] = {"no-negatives", 0, ALL, NULL, "no step goes below zero"},
    [OPTION_OPS] = {"ops", 0, ALL, "OPS", "only these of + - * /"},
    [OPTION_SUBSET] = {"subset", 0, ALL, NULL, "numbers may be left out"},
    [OPTION_CLOSEST] = {"closest", 0, ALL, NULL, "if need be, the nearest value will do"},
    [OPTION_COUNTDOWN] = {"countdown", 0, ALL, NULL, "Countdown's rules, and its tiles"},
    [OPTION_FACES] = {"faces", 0, ALL, "10", "J, Q and K count as ten"},
    [OPTION_JOBS] = {"jobs", 'j', ALL, "N", "threads (all cores)"},
    [OPTION_TIMEOUT] = {"timeout", 0, ALL, "SECONDS", "the most time for a hand"},
    [OPTION_MEMORY] = {"memory", 0, ALL, "SIZE", "the most memory for searching (2G)"},
    [OPTION_HELP] = {"help", 'h', ALL, NULL, "print this"},
    [OPTION_VERSION] = {"version", 0, ALL, NULL, "print the version"},
};
