#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/commands/terminal.h"
#include "cli/output/console.h"
#include "cli/output/result.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { LONGEST_BAR = 50, SHORTEST_BAR = 5 };

struct printer {
    const struct options *options;
    tf24_solver *solver;
    bool has_range;
    struct terminal terminal;
    uint64_t targets;
    struct result result;
};

static double chance_of(const tf24_tally *tally)
{
    /* A double cannot tell one deal in 10^17 from none. */
    return fmin((double)tally->solvable_deals / (double)tally->deals,
                tally->solvable_deals < tally->deals ? nextafter(1, 0) : 1);
}

static void write_fields(struct printer *printer, mpq_srcptr target, const tf24_tally *tally)
{
    struct result *result = &printer->result;
    if (result->format == RESULT_CSV && target && printer->targets == 1)
        buffer_printf(&result->text, "%s\n", result->header);
    result_begin(result);
    result_number(result, "target", printer->solver, target);
    result_count(result, "hands", tally->hands);
    result_count(result, "solvable_hands", tally->solvable_hands);
    result_count(result, "deals", tally->deals);
    result_count(result, "solvable_deals", tally->solvable_deals);
    result_real(result, "chance", "%.9g", share_to_write(chance_of(tally)));
    if (printer->options->given[OPTION_COUNT])
        result_count(result, "count", tally->solutions);
    if (!target) {
        result_count(result, "targets", printer->targets);
        result_count(result, "perfect_hands", tally->perfect_hands);
    }
    result_bound(result, printer->solver);
    result_end(result);
}

static void write_bar(struct printer *printer, size_t used_columns, double chance)
{
    if (printer->terminal.columns < used_columns + SHORTEST_BAR + 2)
        return;
    const double room = fmin((double)(printer->terminal.columns - used_columns - 2), LONGEST_BAR);
    buffer_add_char(&printer->result.text, ' ');
    for (long length = lround(chance * room); length > 0; length--)
        buffer_add_text(&printer->result.text, printer->terminal.has_utf8 ? "\u2588" : "#");
}

static void write_row(struct printer *printer, mpq_srcptr target, const tf24_tally *tally)
{
    struct buffer *text = &printer->result.text;
    const bool counts = printer->options->given[OPTION_COUNT];
    if (target && printer->targets == 1)
        buffer_printf(text, "%6s %8s %8s %10s %10s %7s%s\n", "target", "hands", "solvable", "deals",
                      "solvable", "chance", counts ? " solutions" : "");
    const size_t row_start = text->length;
    buffer_printf(text, "%6s %8" PRIu64 " %8" PRIu64 " %10" PRIu64 " %10" PRIu64 " %6.2f%%",
                  target ? number_text(printer->solver, target) : "total", tally->hands,
                  tally->solvable_hands, tally->deals, tally->solvable_deals,
                  percentage_of(chance_of(tally)));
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
    (printer->result.format == RESULT_TEXT ? write_row : write_fields)(printer, target, tally);
    console_print(&printer->result.text);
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
                              .has_range =
                                  tf24_deck_get_targets(deck, &(int32_t){0}, &(int32_t){0}),
                              .terminal = terminal_detect()};
    char header[128];
    snprintf(header, sizeof header, "target,hands,solvable_hands,deals,solvable_deals,chance%s%s%s",
             options->given[OPTION_COUNT] ? ",count" : "",
             printer.has_range ? ",targets,perfect_hands" : "", tf24_bound(solver) ? ",max" : "");
    printer.result = (struct result){
        options->format, options->of[OPTION_CSV].number == CSV_FOR_EXCEL, .header = header};
    tf24_set_progress(solver, show_progress, NULL);
    const tf24_error error =
        tf24_census(solver, deck, options->given[OPTION_COUNT], print_tally, &printer);
    result_free(&printer.result);
    tf24_deck_free(deck);
    return deck_outcome(solver, error);
}
