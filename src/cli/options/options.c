/* getopt_long would take "-3" for an option, and would accept abbreviations that later options
 * could make ambiguous. */
#include "cli/options/options.h"

#include "base/basics.h"
#include "base/span.h"
#include "cli/input/template.h"
#include "cli/options/cores.h"
#include "cli/options/suggest.h"
#include "cli/output/console.h"

#include <stdlib.h>

struct arguments {
    char **next;
    char **end;
};

static void take_option(struct options *options, enum option option, const char *attached,
                        struct arguments *arguments)
{
    const struct option_entry *entry = &option_table[option];
    options->given[option] = true;
    /* Each of these stands just before its opposite, and the last one given wins. */
    if (option == OPTION_EXTRACT || option == OPTION_BACKTRACK)
        options->given[option + 1] = false;
    if (!entry->value && attached)
        console_fail("--%s takes no value", entry->name);
    const bool takes_next = entry->value && !attached && !entry->has_optional_value;
    if (takes_next && arguments->next == arguments->end)
        console_fail("--%s needs a value: --%s %s", entry->name, entry->name, entry->value);
    value_read(&options->of[option], entry, takes_next ? *arguments->next++ : attached);
}

_Noreturn static void refuse_option(const char *dashes, struct span name)
{
    struct buffer advice = {0};
    if (!suggest(&advice, name, false))
        buffer_add_text(&advice, "try tf24 --help");
    console_fail("there is no option %s%.*s; %s", dashes, (int)span_length(name), name.start,
                 must_have_text(&advice));
}

static void take_long_option(struct options *options, const char *text, struct arguments *arguments)
{
    const size_t length = strcspn(text, "=");
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const char *name = option_table[option].name;
        if (strncmp(name, text, length) == 0 && name[length] == '\0') {
            take_option(options, option, text[length] ? text + length + 1 : NULL, arguments);
            return;
        }
    }
    refuse_option("--", (struct span){text, text + length});
}

static void take_letters(struct options *options, const char *letters, struct arguments *arguments)
{
    /* -json is not -j with the value "son". */
    const struct span word = {letters, letters + strcspn(letters, "=")};
    for (enum option option = 0; option < OPTION_TOTAL; option++)
        if (span_is(word, option_table[option].name))
            refuse_option("-", word);
    for (; *letters; letters++) {
        enum option option = 0;
        while (option_table[option].letter != *letters)
            if (++option == OPTION_TOTAL)
                refuse_option("-", word);
        if (option_table[option].value) {
            take_option(options, option, letters[1] ? letters + 1 : NULL, arguments);
            return;
        }
        take_option(options, option, NULL, arguments);
    }
}

static void take_operand(struct options *options, const char *operand, bool may_be_command)
{
    for (enum command command = 0; command < COMMAND_COUNT && may_be_command; command++) {
        if (strcmp(operand, command_names[command]) == 0) {
            options->command = command;
            options->names_command = true;
            return;
        }
    }
    if (may_be_command && strcmp(operand, option_table[OPTION_HELP].name) == 0)
        options->given[OPTION_HELP] = true;
    else
        words_add(&options->operands, operand);
}

static void take_arguments(struct options *options, struct arguments arguments)
{
    bool takes_options = true;
    while (arguments.next < arguments.end) {
        const char *argument = *arguments.next++;
        const bool has_dash = takes_options && argument[0] == '-';
        if (has_dash && strcmp(argument, "--") == 0)
            takes_options = false;
        else if (has_dash && argument[1] == '-' && is_letter(argument[2]))
            take_long_option(options, argument + 2, &arguments);
        else if (has_dash && is_letter(argument[1]))
            take_letters(options, argument + 1, &arguments);
        else
            take_operand(options, argument, !options->names_command && !options->operands.count);
    }
}

static void refuse_pair(const struct options *options, enum option first, enum option second,
                        const char *why)
{
    if (options->given[first] && options->given[second])
        console_fail("--%s and --%s do not go together: %s", option_table[first].name,
                     option_table[second].name, why);
}

static bool uses_deck(const struct options *options)
{
    return options->command >= COMMAND_DEAL;
}

static void check_consistency(const struct options *options)
{
    const char *command = command_names[options->command];
    for (enum option option = 0; option < OPTION_TOTAL; option++)
        if (options->given[option] && !(option_table[option].commands >> options->command & 1))
            console_fail("--%s is not an option of tf24 %s; try tf24 %s --help",
                         option_table[option].name, command, command);
    refuse_pair(options, OPTION_JSON, OPTION_CSV, "choose one");
    refuse_pair(options, OPTION_NO_EXTRACT, OPTION_REQUIRE, "a bare answer has no place");
    refuse_pair(options, OPTION_NO_EXTRACT, OPTION_LABEL, "a bare answer has no label");
    if (options->of[OPTION_CSV].number == CSV_OF_STEPS && options->command != COMMAND_CHECK)
        console_fail("--csv=steps is for tf24 check");
    refuse_pair(options, OPTION_QUOTES, OPTION_NO_QUOTES, "choose one");
    if (!options->given[OPTION_JSON] && !options->given[OPTION_CSV]) {
        static const char spoiler[] = "only --json or --csv can hold a count and solutions";
        refuse_pair(options, OPTION_COUNT, OPTION_SHOW, spoiler);
        refuse_pair(options, OPTION_COUNT, OPTION_ALL, spoiler);
        refuse_pair(options, OPTION_COUNT, OPTION_STYLE, spoiler);
    }
    refuse_pair(options, OPTION_UNSOLVABLE, OPTION_LEVEL, "an impossible hand has no level");
    refuse_pair(options, OPTION_MIXED, OPTION_LEVEL, "an impossible hand has no level");
    refuse_pair(options, OPTION_ALL, OPTION_PUZZLES, "choose one");
    refuse_pair(options, OPTION_MIXED, OPTION_UNSOLVABLE, "choose one");
    refuse_pair(options, OPTION_MISSING, OPTION_SHOW, "what is missing has no expression");
    refuse_pair(options, OPTION_MISSING, OPTION_STYLE, "what is missing has no expression");
    refuse_pair(options, OPTION_LARGE, OPTION_FROM, "a range has no large tiles");
    if (options->command == COMMAND_CHECK && options->given[OPTION_PUZZLES] &&
        options->operands.count > 0)
        console_fail("give a hand in the arguments or --puzzles, not both");
    if (options->given[OPTION_KEEP] && !options->given[OPTION_JSON] && !options->given[OPTION_CSV])
        console_fail("--keep copies a field into --json or --csv");
    if (options->given[OPTION_LARGE] && !options->given[OPTION_COUNTDOWN])
        console_fail("--large is for the tiles of --countdown");
    if (options->command == COMMAND_REACH &&
        (options->given[OPTION_MISSING] || options->given[OPTION_TARGET]) &&
        !options->of[OPTION_TARGET].is_range)
        console_fail("tf24 reach needs a range here, such as -t 0..100");
}

static void check_puzzle_source(const struct options *options)
{
    const char *command = command_names[options->command];
    if (uses_deck(options)) {
        const bool reads = options->given[OPTION_EXCLUDE] || options->given[OPTION_EXCLUDE_HANDS];
        for (enum option option = 0;
             option < OPTION_TOTAL && !reads && !options->given[OPTION_HELP]; option++) {
            const bool is_for_hand =
                options->operands.count > 0 && option_table[option].sets_library_option;
            if (options->given[option] && option_is_for_reading(option) && !is_for_hand)
                console_fail("in tf24 %s, --%s is for reading the file of --exclude", command,
                             option_table[option].name);
        }
        refuse_pair(options, OPTION_FACES, OPTION_FROM, "a range has no face cards");
        refuse_pair(options, OPTION_FACES, OPTION_COUNTDOWN, "tiles have no face cards");
        if (options->operands.count > 0 && options->command != COMMAND_PLAY)
            console_fail("tf24 %s takes only options, not '%s'", command,
                         options->operands.items[0]);
    } else if (options->of[OPTION_TARGET].is_range &&
               (options->command == COMMAND_SOLVE || options->command == COMMAND_MOVES)) {
        console_fail("tf24 %s takes one target; for a range of targets, try tf24 reach", command);
    } else if (options->operands.count > 0 && options->given[OPTION_FILE] &&
               options->command != COMMAND_CHECK) {
        console_fail("give a hand in the arguments or --file, not both");
    }
}

static void check_texts(const struct options *options)
{
    const struct input_settings *input = &options->input;
    for (size_t i = 0; i < input->kept.count; i++)
        if (!*input->kept.items[i] || strpbrk(input->kept.items[i], ",\"\\\t\r\n"))
            console_fail("--keep cannot take '%s', which is no plain name", input->kept.items[i]);
    if (input->template && !template_is_valid(input->template))
        console_fail("--template needs {numbers}, as in 'numbers {numbers}, make {target}.'");
}

static size_t count_cards_and_target(tf24_preset game)
{
    tf24_deck *deck = must_have(tf24_deck_new(tf24_preset_deck(game)));
    tf24_deck_set_usual_targets(deck);
    const size_t count = tf24_deck_get_targets(deck, &(int32_t){0}, &(int32_t){0})
                             ? tf24_deck_get_size(deck) + 1
                             : 0;
    tf24_deck_free(deck);
    return count;
}

static void apply_implications(struct options *options)
{
    bool *given = options->given;
    given[OPTION_EXTRACT] = !given[OPTION_NO_EXTRACT];
    given[OPTION_SUMMARY] |= given[OPTION_BY];
    if (given[OPTION_PUZZLES] && options->command != COMMAND_CHECK) {
        static const struct option_entry count = {"puzzles", .most = UINT64_MAX,
                                                  .kind = VALUE_COUNT};
        value_read(&options->of[OPTION_PUZZLES], &count, options->of[OPTION_PUZZLES].text);
    }
    given[OPTION_TRACE] |= given[OPTION_BACKTRACK] || given[OPTION_NO_BACKTRACK] ||
                           options->of[OPTION_CSV].number == CSV_OF_STEPS;
    given[OPTION_SHOW] |=
        given[OPTION_STYLE] && (!given[OPTION_ALL] || options->command == COMMAND_DEAL);
    if (!given[OPTION_JOBS])
        options->of[OPTION_JOBS].number = cores_count();
    if (!given[OPTION_MEMORY])
        options->of[OPTION_MEMORY].number = TF24_DEFAULT_MEMORY;
    options->style = (tf24_style)options->of[OPTION_STYLE].number;
    options->format = given[OPTION_JSON]  ? RESULT_JSON
                      : given[OPTION_CSV] ? RESULT_CSV
                                          : RESULT_TEXT;
    options->input = (struct input_settings){
        .template = options->of[OPTION_TEMPLATE].text,
        .kept = options->of[OPTION_KEEP].texts,
        .size_with_target = count_cards_and_target(options->game),
        .encoding = options->of[OPTION_ENCODING].text,
        .size = (size_t)options->of[OPTION_SIZE].number,
        .decimal_mark =
            given[OPTION_DECIMAL]
                ? (enum decimal_mark)(DECIMAL_POINT + options->of[OPTION_DECIMAL].number)
                : DECIMAL_UNSTATED,
        .needs_answers = options->command == COMMAND_CHECK,
        .has_stated_target = options->of[OPTION_TARGET].text && !uses_deck(options),
        .is_target_last = given[OPTION_TARGET_LAST],
        .splits_digits = given[OPTION_DIGITS],
        .takes_verdicts = given[OPTION_VERDICTS],
        .is_sheet = options->command == COMMAND_CHECK && options->of[OPTION_TARGET].is_range,
        .keeps_list_numbers = options->command == COMMAND_CHECK && given[OPTION_PUZZLES],
        .is_numbered = given[OPTION_NUMBERED],
        .quotes = given[OPTION_QUOTES]      ? QUOTES_TRUSTED
                  : given[OPTION_NO_QUOTES] ? QUOTES_IGNORED
                                            : QUOTES_DOUBTED,
        .keeps_totals = given[OPTION_KEEP_TOTALS]};
    options->input.has_stated_target |= given[OPTION_TARGET_LAST] ||
                                        options->command == COMMAND_REACH ||
                                        (options->command == COMMAND_CHECK && given[OPTION_TARGET]);
    for (size_t i = 0; i < options->of[OPTION_FIELD].texts.count; i++)
        value_read_field(&options->input, options->of[OPTION_FIELD].texts.items[i]);
    const char *answer = options->input.paths[ROLE_ANSWER];
    options->input.has_answer_columns = options->command == COMMAND_CHECK &&
                                        given[OPTION_PUZZLES] && answer &&
                                        (strchr(answer, ',') || strstr(answer, ".."));
    check_texts(options);
}

void options_parse(struct options *options, int count, char **arguments)
{
    *options = (struct options){0};
    take_arguments(options, (struct arguments){arguments + 1, arguments + count});
    if (options->given[OPTION_COUNTDOWN] && !options->given[OPTION_GAME])
        options->of[OPTION_GAME].number = TF24_PRESET_COUNTDOWN;
    options->game = (tf24_preset)options->of[OPTION_GAME].number;
    if (options->given[OPTION_COUNTDOWN] && options->game != TF24_PRESET_COUNTDOWN)
        refuse_pair(options, OPTION_COUNTDOWN, OPTION_GAME, "choose one");
    options->given[OPTION_COUNTDOWN] = options->game == TF24_PRESET_COUNTDOWN;
    if (!options->given[OPTION_HELP] && !options->given[OPTION_VERSION])
        check_consistency(options);
    check_puzzle_source(options);
    apply_implications(options);
}

void options_free(struct options *options)
{
    free(options->operands.items);
    for (enum option option = 0; option < OPTION_TOTAL; option++)
        free(options->of[option].texts.items);
}

tf24_solver *options_new_solver(const struct options *options)
{
    tf24_solver *solver = must_have(tf24_solver_new());
    tf24_set_preset(solver, options->game);
    tf24_set_option(solver, TF24_OPTION_SHEET, options->input.is_sheet);
    tf24_set_option(solver, TF24_OPTION_EXTRACT, options->given[OPTION_EXTRACT]);
    tf24_set_option(solver, TF24_OPTION_BACKTRACK, !options->given[OPTION_NO_BACKTRACK]);
    /* The options are set from the last to the first, because the rules decide how the target is
     * read. */
    for (enum option option = OPTION_TOTAL; option-- > 0;) {
        const struct option_entry *entry = &option_table[option];
        const struct option_value *value = &options->of[option];
        if (entry->sets_library_option && value->number > 0)
            tf24_set_option(solver, entry->library_option, (int64_t)value->number);
        if (entry->set_text && value->text && entry->set_text(solver, value->text) != TF24_OK)
            console_fail("--%s: %s", entry->name, tf24_message(solver));
    }
    return solver;
}
