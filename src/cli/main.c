#include "base/utf8.h"
#include "cli/commands/commands.h"
#include "cli/options/help.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"

#include <stdlib.h>

/* GMP has no way to report a failed allocation, and left to itself would abort. */
static void *allocate(size_t size)
{
    return must_have(malloc(size));
}

static void *reallocate(void *memory, size_t old_size, size_t new_size)
{
    (void)old_size;
    return must_have(realloc(memory, new_size));
}

static void print_help_or_version(const struct options *options)
{
    struct buffer text = {0};
    if (!options->given[OPTION_HELP])
        buffer_printf(&text, "tf24 %s\n", tf24_version());
    else if (options->names_command)
        help_command(&text, options->command);
    else
        help_overview(&text);
    console_print(&text);
    buffer_free(&text);
}

static enum status run_command(const struct options *options)
{
    static command_function *const commands[COMMAND_COUNT] = {
        [COMMAND_SOLVE] = command_solve,   [COMMAND_CHECK] = command_check,
        [COMMAND_MOVES] = command_moves,   [COMMAND_REACH] = command_reach,
        [COMMAND_RATE] = command_rate,     [COMMAND_DEAL] = command_deal,
        [COMMAND_CENSUS] = command_census, [COMMAND_PLAY] = command_play};
    tf24_solver *solver = options_new_solver(options);
    const char *limits = search_limits(solver);
    if (limits && (options->command == COMMAND_REACH || options->given[OPTION_COUNT]))
        console_warn("searching %s; --max sets another bound", limits);
    if (options->of[OPTION_CSV].number == CSV_FOR_EXCEL) {
        struct buffer mark = {0};
        buffer_add_text(&mark, UTF8_BYTE_ORDER_MARK);
        console_print(&mark);
        buffer_free(&mark);
    }
    interrupt_catch(solver);
    console_start_work();
    const enum status status = commands[options->command](options, solver);
    interrupt_catch(NULL);
    tf24_solver_free(solver);
    return status;
}

int main(int count, char **arguments)
{
    on_out_of_memory = console_out_of_memory;
    mp_set_memory_functions(allocate, reallocate, NULL);
    struct options options;
    options_parse(&options, count, arguments);
    enum status status = STATUS_YES;
    if (options.given[OPTION_HELP] || options.given[OPTION_VERSION])
        print_help_or_version(&options);
    else
        status = run_command(&options);
    options_free(&options);
    console_close();
    interrupt_honour();
    return (int)status;
}
