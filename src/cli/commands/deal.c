#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/console.h"
#include "cli/json.h"

struct printer {
    const struct options *options;
    uint64_t printed;
    tf24_error error;
    struct buffer line;
};

static bool has_classic_target(const tf24_solver *solver)
{
    return mpq_cmp_ui(tf24_target(solver), CLASSIC_TARGET, 1) == 0;
}

/* The scale is calibrated for these alone. */
static bool is_classic(const tf24_solver *solver)
{
    for (size_t i = 0; i < tf24_hand_size(solver); i++) {
        const mpq_srcptr number = tf24_hand_number(solver, i);
        if (mpq_sgn(number) <= 0 || mpq_cmp_ui(number, HIGHEST_CARD, 1) > 0)
            return false;
    }
    return tf24_hand_size(solver) == CLASSIC_SIZE && has_classic_target(solver);
}

static tf24_error write_json(struct printer *printer, tf24_solver *solver, const char *solution)
{
    struct buffer *json = &printer->line;
    buffer_add_char(json, '{');
    json_puzzle(json, solver);
    json_key(json, "solution");
    json_string(json, solution);
    json_key(json, "solvable");
    json_bool(json, solution != NULL);
    tf24_error error = TF24_OK;
    if (solution && (printer->options->given[OPTION_LEVEL] || is_classic(solver))) {
        tf24_level level = TF24_UNRATED;
        double score = 0;
        error = tf24_rate(solver, &level, &score);
        json_key(json, "level");
        json_string(json, tf24_level_name(level));
    }
    buffer_add_char(json, '}');
    return error;
}

/* A solution goes in a comment, so that the line still reads back. */
static void write_text(struct buffer *text, const tf24_solver *solver, const char *solution)
{
    for (size_t i = 0; i < tf24_hand_size(solver); i++) {
        buffer_add_text(text, i > 0 ? " " : "");
        buffer_add_rational(text, tf24_hand_number(solver, i));
    }
    if (!has_classic_target(solver)) {
        buffer_add_text(text, " = ");
        buffer_add_rational(text, tf24_target(solver));
    }
    if (solution) {
        buffer_add_text(text, "  # ");
        buffer_add_text(text, solution);
    }
}

static tf24_error write_puzzle(struct printer *printer, tf24_solver *solver)
{
    const bool *given = printer->options->given;
    const char *text = NULL;
    if ((given[OPTION_JSON] || given[OPTION_SHOW]) && !given[OPTION_UNSOLVABLE]) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *solution = NULL;
        tf24_error error = tf24_find(solver, &verdict, &solution);
        if (!error)
            error = tf24_format(solver, solution, printer->options->style, &text);
        if (error)
            return error;
    }
    if (given[OPTION_JSON])
        return write_json(printer, solver, text);
    write_text(&printer->line, solver, text);
    return TF24_OK;
}

static bool print_puzzle(void *context, tf24_solver *solver)
{
    struct printer *printer = context;
    printer->error = write_puzzle(printer, solver);
    if (printer->error)
        return false;
    buffer_add_char(&printer->line, '\n');
    console_print(&printer->line);
    printer->printed++;
    return true;
}

static bool show_progress(void *printer, double share)
{
    (void)share;
    console_progress("%lu puzzles dealt", (unsigned long)((struct printer *)printer)->printed);
    return true;
}

enum status command_deal(const struct options *options, tf24_solver *solver)
{
    tf24_deck *deck = deck_from_options(options);
    struct printer printer = {.options = options};
    tf24_set_progress(solver, show_progress, &printer);
    const tf24_error error =
        tf24_deal(solver, deck, options->wanted, seed_from_options(options),
                  options->given[OPTION_PUZZLES] ? options->puzzles : 1, print_puzzle, &printer);
    buffer_free(&printer.line);
    tf24_deck_free(deck);
    return deck_outcome(solver, error ? error : printer.error);
}
