#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/commands/terminal.h"
#include "cli/output/console.h"
#include "cli/output/json.h"

#include <inttypes.h>
#include <math.h>

enum { LONGEST_BAR = 50, SHORTEST_BAR = 5 };

struct printer {
    const struct options *options;
    tf24_solver *solver;
    bool has_range;
    struct terminal terminal;
    uint64_t targets;
    struct buffer line;
};

static double chance_of(const tf24_tally *tally)
{
    return (double)tally->solvable_deals / (double)tally->deals;
}

static void write_json(struct printer *printer, mpq_srcptr target, const tf24_tally *tally)
{
    struct buffer *json = &printer->line;
    buffer_add_char(json, '{');
    json_rational(json, "target", printer->solver, target);
    json_count(json, "hands", tally->hands);
    json_count(json, "solvable_hands", tally->solvable_hands);
    json_count(json, "deals", tally->deals);
    json_count(json, "solvable_deals", tally->solvable_deals);
    json_printf(json, "chance", "%.9g", chance_of(tally));
    if (printer->options->given[OPTION_COUNT])
        json_count(json, "count", tally->solutions);
    if (!target) {
        json_count(json, "targets", printer->targets);
        json_count(json, "perfect_hands", tally->perfect_hands);
    }
    buffer_add_text(json, "}\n");
}

static void write_bar(struct printer *printer, size_t used_columns, double chance)
{
    if (printer->terminal.columns < used_columns + SHORTEST_BAR + 2)
        return;
    const double room = fmin((double)(printer->terminal.columns - used_columns - 2), LONGEST_BAR);
    buffer_add_char(&printer->line, ' ');
    for (long length = lround(chance * room); length > 0; length--)
        buffer_add_text(&printer->line, printer->terminal.has_utf8 ? "\u2588" : "#");
}

static void write_row(struct printer *printer, mpq_srcptr target, const tf24_tally *tally)
{
    struct buffer *text = &printer->line;
    const bool counts = printer->options->given[OPTION_COUNT];
    if (target && printer->targets == 1)
        buffer_printf(text, "%6s %8s %8s %10s %10s %7s%s\n", "target", "hands", "solvable", "deals",
                      "solvable", "chance", counts ? " solutions" : "");
    const size_t row_start = text->length;
    buffer_printf(text, "%6s %8" PRIu64 " %8" PRIu64 " %10" PRIu64 " %10" PRIu64 " %6.2f%%",
                  target ? number_text(printer->solver, target) : "total", tally->hands,
                  tally->solvable_hands, tally->deals, tally->solvable_deals,
                  100 * chance_of(tally));
    if (counts)
        buffer_printf(text, " %9" PRIu64, tally->solutions);
    if (target && printer->terminal.is_terminal && printer->has_range)
        write_bar(printer, text->length - row_start, chance_of(tally));
    buffer_add_char(text, '\n');
    if (!target)
        buffer_printf(text, "%" PRIu64 " of %" PRIu64 " hands reach every target\n",
                      tally->perfect_hands, tally->hands / printer->targets);
}

static bool print_tally(void *context, mpq_srcptr target, const tf24_tally *tally)
{
    struct printer *printer = context;
    printer->targets += target != NULL;
    (printer->options->given[OPTION_JSON] ? write_json : write_row)(printer, target, tally);
    console_print(&printer->line);
    return printer->has_range;
}

static bool show_progress(void *context, double share)
{
    (void)context;
    console_progress("counting, %.0f%% of the hands done", 100 * share);
    return true;
}

enum status command_census(const struct options *options, tf24_solver *solver)
{
    tf24_deck *deck = deck_from_options(options);
    struct printer printer = {.options = options,
                              .solver = solver,
                              .has_range = deck_has_target_range(options),
                              .terminal = terminal_detect()};
    tf24_set_progress(solver, show_progress, NULL);
    const tf24_error error =
        tf24_census(solver, deck, options->given[OPTION_COUNT], print_tally, &printer);
    buffer_free(&printer.line);
    tf24_deck_free(deck);
    return deck_outcome(solver, error);
}
