#include "cli/commands/commands.h"
#include "cli/stream/hands.h"

#include <stdio.h>

struct value_writer {
    struct job *job;
    tf24_error error;
    uint64_t count;
    struct result values; /* as a JSON array */
    struct buffer solutions;
};

static bool add_value(void *context, mpq_srcptr value, const tf24_solution *solution)
{
    struct value_writer *writer = context;
    struct job *job = writer->job;
    const bool *given = job->options->given;
    const char *expression = NULL;
    writer->count++;
    if (given[OPTION_SHOW] &&
        (writer->error = tf24_format(job->solver, solution, job->options->style, &expression)))
        return false;
    if (job->result.format == RESULT_TEXT) {
        buffer_add_text(&job->result.text, value_text(job->solver, value));
        buffer_add_text(&job->result.text, expression ? " " : "");
        buffer_add_text(&job->result.text, expression ? expression : "");
        buffer_add_char(&job->result.text, '\n');
        return true;
    }
    result_number(&writer->values, NULL, job->solver, value);
    if (expression)
        result_add_item(&job->result, &writer->solutions, expression);
    return true;
}

static void write_fields(struct result *result, struct value_writer *writer, const bool *given)
{
    result_hand(result, writer->job->solver);
    buffer_add_char(&writer->values.text, ']');
    if (!given[OPTION_COUNT] || given[OPTION_SHOW])
        result_json(result, given[OPTION_MISSING] ? "missing" : "values",
                    must_have_text(&writer->values.text));
    if (given[OPTION_SHOW])
        result_take_list(result, "solutions", &writer->solutions);
    result_count(result, "count", writer->count);
}

static tf24_error list_values(struct job *job)
{
    const bool *given = job->options->given;
    const struct option_value *range = &job->options->of[OPTION_TARGET];
    const tf24_reach_kind kind = given[OPTION_MISSING] ? TF24_REACH_MISSING
                                 : range->is_range     ? TF24_REACH_RANGE
                                                       : TF24_REACH_ALL;
    struct value_writer writer = {job, .values.format = RESULT_JSON};
    buffer_add_char(&writer.values.text, '[');
    const tf24_error error =
        given[OPTION_COUNT] && !given[OPTION_SHOW]
            ? tf24_reach_count(job->solver, kind, range->first, range->last, &writer.count)
            : tf24_reach(job->solver, kind, range->first, range->last, add_value, &writer);
    if (job->result.format != RESULT_TEXT)
        write_fields(&job->result, &writer, given);
    else if (given[OPTION_COUNT])
        buffer_add_count(&job->result.text, writer.count);
    /* In a stream, an empty line ends each hand's values. */
    if (job->result.format == RESULT_TEXT && (given[OPTION_COUNT] || job->file))
        buffer_add_char(&job->result.text, '\n');
    result_free(&writer.values);
    buffer_free(&writer.solutions);
    return error ? error : writer.error;
}

enum status command_reach(const struct options *options, tf24_solver *solver)
{
    const bool *given = options->given;
    const char *list = given[OPTION_MISSING] ? "missing" : "values";
    char columns[64];
    snprintf(columns, sizeof columns, "numbers,%s%s,count", list,
             given[OPTION_SHOW] ? ",solutions" : "");
    const struct task task = {list_values, list, columns, .ends_own_lines = true};
    return hands_run(options, &task, solver, NULL);
}
