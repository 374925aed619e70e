#include "cli/options/help.h"

enum { HELP_COLUMN = 28 };

void help_overview(struct buffer *text)
{
    buffer_add_text(
        text, "Examples:\n"
              "  tf24 --show 1 2 3 4                    can + - * / make 24?  yes (1+3)*(2+4)\n"
              "  tf24 < hands.txt                       a result for each line, row or record\n"
              "  tf24 check '8/(3-8/3)' 3 3 8 8         grade an answer, or a file of them\n"
              "  tf24 moves|reach|rate 1 3 4 6          first steps; all it makes; how hard\n"
              "  tf24 deal|play|census                  make, play or count puzzles\n"
              "\n"
              "  -t, --target N  the number to make     -s, --show   the simplest solution\n"
              "  -f, --file FILE read hands from FILE   -a, --all    every distinct solution\n"
              "      --size N    N numbers a hand       -c, --count  only how many there are\n"
              "      --json, --csv  results as fields   --style minimal|steps|latex|pretty\n"
              "\n"
              "Rules    --no-fractions  --no-negatives  --ops '+-*/^!r'  --subset  --closest\n"
              "         --join  --points  --ordered  --max N  --countdown  --faces 10\n"
              "         --recurring  --zero-power  --game krypto|four-fours|year\n"
              "Reading  --field numbers=PATH  --encoding NAME  --target-last  --digits\n"
              "         --numbered  --decimal comma  --quotes  --no-quotes  --keep-totals\n"
              "Grading  --extract  --require tag,box,label  --strict  --summary\n"
              "         --trace  --backtrack\n"
              "Dealing  -n, --puzzles N  --level easy|medium|hard  --unsolvable  --mixed\n"
              "         --seed N  --from A..B  --large N  --exclude FILE  --exclude-hands FILE\n"
              "Others   -t A..B  --missing  -j, --jobs N  --timeout SECONDS  --memory SIZE\n"
              "\n"
              "Exit status: 0 yes, 1 no, 2 error, 3 unknown (out of time or memory).\n"
              "More: man tf24, tf24 --version, and -h or --help after solve or any command.\n");
}

static void add_option(struct buffer *text, const struct option_entry *option)
{
    const size_t start = text->length;
    if (option->letter)
        buffer_printf(text, "  -%c, ", option->letter);
    else
        buffer_add_text(text, "      ");
    buffer_printf(text, "--%s%s%s", option->name, option->has_optional_value ? "" : " ",
                  option->value ? option->value : "");
    buffer_printf(text, "%*s%s\n", HELP_COLUMN - (int)(text->length - start), "", option->help);
}

void help_command(struct buffer *text, enum command command)
{
    static const char *const examples[COMMAND_COUNT] = {
        [COMMAND_SOLVE] = "  tf24 --all 2 4 8 10\n"
                          "  tf24 --countdown --show -t 952 25 50 75 100 3 6\n",
        [COMMAND_CHECK] = "  tf24 check '8/(3-8/3)' 3 3 8 8\n"
                          "  tf24 check --extract --summary -f replies.jsonl\n",
        [COMMAND_MOVES] = "  tf24 moves 4 5 6 10\n"
                          "  tf24 moves --json -f hands.txt\n",
        [COMMAND_REACH] =
            "  tf24 reach --show -t 0..20 4 4 4 4\n"
            "  tf24 reach --ops '+-*/^!r' --join --points --missing -t 0..100 4 4 4 4\n",
        [COMMAND_RATE] = "  tf24 rate 1 3 4 6\n"
                         "  tf24 rate --json -f hands.txt\n",
        [COMMAND_DEAL] = "  tf24 deal -n 20 --level hard --seed 7\n"
                         "  tf24 deal -n 1000 --from 1..100 -t 1..100 --json\n",
        [COMMAND_CENSUS] = "  tf24 census --count\n"
                           "  tf24 census --from 1..10 -t 1..30\n",
        [COMMAND_PLAY] = "  tf24 play --level easy\n"
                         "  tf24 play --countdown -n 5\n"};
    buffer_printf(text, "Examples:\n%s\n", examples[command]);
    for (enum option option = 0; option < OPTION_HELP; option++)
        if (option_table[option].commands >> command & 1)
            add_option(text, &option_table[option]);
}
