#include "cli/options/help.h"

enum { HELP_COLUMN = 28 };

void help_overview(struct buffer *text)
{
    buffer_add_text(
        text, "Examples:\n"
              "  tf24 --show 1 2 3 4               can + - * / make 24?  yes (1+3)*(2+4)\n"
              "  tf24 --all -t 10 1 2 3 4          every distinct way to make 10\n"
              "  tf24 < hands.txt                  yes or no for each hand in a file\n"
              "  tf24 check '8/(3-8/3)' 3 3 8 8    grade an answer, or a file of answers\n"
              "  tf24 reach --game year 2027       list all that a hand can make\n"
              "  tf24 moves 1 3 4 6                list the first steps, good and bad\n"
              "  tf24 rate 1 3 4 6                 say how hard a puzzle is\n"
              "  tf24 deal -n 20 --level hard      make puzzles\n"
              "  tf24 census                       count the solvable hands\n"
              "  tf24 play                         play in the terminal\n"
              "\n"
              "  -t, --target N    the number to make     -s, --show   the simplest solution\n"
              "  -f, --file FILE   read hands from FILE   -a, --all    every distinct solution\n"
              "      --json, --csv results as fields      -c, --count  only how many there are\n"
              "      --game NAME   24, countdown, krypto, four-fours or year\n"
              "\n"
              "Exit status: 0 yes, 1 no, 2 error, 3 unknown (out of time or memory).\n"
              "For all the options: tf24 solve --help, the same for any command, or man tf24.\n");
}

/* Where an option means something else to one command. */
static const struct {
    enum command command;
    enum option option;
    const char *value;
    const char *help;
} variations[] = {
    {COMMAND_CHECK, OPTION_PUZZLES, "FILE", "the puzzles that were set"},
    {COMMAND_CHECK, OPTION_CSV, "[=KIND]", "the same as a table: plain, excel or steps"},
    {COMMAND_DEAL, OPTION_ALL, NULL, "deal until the deck runs out"},
    {COMMAND_REACH, OPTION_TARGET, "A..B", "only the whole numbers of this range"}};

static void add_option(struct buffer *text, enum command command, enum option index)
{
    struct option_entry option = option_table[index];
    for (size_t i = 0; i < sizeof variations / sizeof *variations; i++) {
        if (variations[i].command == command && variations[i].option == index) {
            option.value = variations[i].value;
            option.help = variations[i].help;
        }
    }
    const size_t start = text->length;
    buffer_printf(text, option.letter ? "  -%c, " : "      ", option.letter);
    buffer_printf(text, "--%s%s%s", option.name, option.has_optional_value ? "" : " ",
                  option.value ? option.value : "");
    buffer_printf(text, "%*s%s\n", HELP_COLUMN - (int)(text->length - start), "", option.help);
}

static void add_options(struct buffer *text, enum command command, bool for_reading)
{
    for (enum option option = 0; option < OPTION_HELP; option++)
        if (option_table[option].commands >> command & 1 &&
            option_is_for_reading(option) == for_reading)
            add_option(text, command, option);
}

void help_command(struct buffer *text, enum command command)
{
    static const char *const examples[COMMAND_COUNT] = {
        [COMMAND_SOLVE] = "  tf24 --all 2 4 8 10\n"
                          "  tf24 --countdown --show -t 952 25 50 75 100 3 6\n",
        [COMMAND_CHECK] = "  tf24 check '8/(3-8/3)' 3 3 8 8\n"
                          "  tf24 check --summary -f replies.jsonl\n",
        [COMMAND_MOVES] = "  tf24 moves 4 5 6 10\n"
                          "  tf24 moves --json -f hands.txt\n",
        [COMMAND_REACH] = "  tf24 reach --show -t 0..20 4 4 4 4\n"
                          "  tf24 reach --game four-fours --missing -t 0..150 4444\n",
        [COMMAND_RATE] = "  tf24 rate 1 3 4 6\n"
                         "  tf24 rate --json -f hands.txt\n",
        [COMMAND_DEAL] = "  tf24 deal -n 20 --level hard --seed 7\n"
                         "  tf24 deal -n 1000 --from 1..100 -t 1..100 --json\n",
        [COMMAND_CENSUS] = "  tf24 census --count\n"
                           "  tf24 census --from 1..10 -t 1..30\n",
        [COMMAND_PLAY] = "  tf24 play --level easy\n"
                         "  tf24 play --countdown -n 5\n"};
    buffer_printf(text, "Examples:\n%s\n", examples[command]);
    add_options(text, command, false);
    if (command != COMMAND_CENSUS)
        buffer_printf(text, "\nFor reading %s:\n",
                      command < COMMAND_DEAL ? "a file" : "the file of --exclude");
    add_options(text, command, true);
}
