#include "cli/options/table.h"

enum {
    SOLVE = 1 << COMMAND_SOLVE,
    CHECK = 1 << COMMAND_CHECK,
    MOVES = 1 << COMMAND_MOVES,
    REACH = 1 << COMMAND_REACH,
    RATE = 1 << COMMAND_RATE,
    DEAL = 1 << COMMAND_DEAL,
    CENSUS = 1 << COMMAND_CENSUS,
    PLAY = 1 << COMMAND_PLAY,
    READERS = SOLVE | CHECK | MOVES | REACH | RATE,
    DEALERS = DEAL | PLAY,
    DECKS = DEALERS | CENSUS | RATE,
    ALL = (1 << COMMAND_COUNT) - 1
};

const char *const command_names[COMMAND_COUNT] = {
    [COMMAND_SOLVE] = "solve",   [COMMAND_CHECK] = "check", [COMMAND_MOVES] = "moves",
    [COMMAND_REACH] = "reach",   [COMMAND_RATE] = "rate",   [COMMAND_DEAL] = "deal",
    [COMMAND_CENSUS] = "census", [COMMAND_PLAY] = "play"};

#define BETWEEN(first, last) .kind = VALUE_COUNT, .least = (first), .most = (last)
#define CHOICE(...) .kind = VALUE_CHOICE, .choices = {__VA_ARGS__}
#define CHOICES(...) .kind = VALUE_CHOICES, .choices = {__VA_ARGS__}
#define SETS(option) .sets_library_option = true, .library_option = TF24_OPTION_##option
#define OPTION(code, its_name, its_letter, its_commands, its_value, ...)                           \
    {.name = (its_name),                                                                           \
     .letter = (its_letter),                                                                       \
     .commands = (its_commands),                                                                   \
     .value = (its_value),                                                                         \
     .help = __VA_ARGS__},

const struct option_entry option_table[OPTION_TOTAL] = {
#include "cli/options/rows.h"
};
