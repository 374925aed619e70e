#include "cli/commands/commands.h"
#include "cli/output/result.h"
#include "cli/stream/hands.h"

#include <stdio.h>

/* What is known so far of one hand. */
struct solving {
    struct job *job;
    bool wants_closest;
    tf24_error error;
    tf24_verdict verdict;
    uint64_t count;
    struct buffer list;
    const tf24_solution *solution;
    const char *expression;
};

static bool add_to_list(void *context, const tf24_solution *solution)
{
    struct solving *solving = context;
    const struct options *options = solving->job->options;
    const char *text = NULL;
    solving->error = tf24_format(solving->job->solver, solution, options->style, &text);
    if (solving->error)
        return false;
    result_add_item(&solving->job->result, &solving->list, text);
    solving->count++;
    return true;
}

/* The ways to the nearest value are not solutions, so they are not counted. */
static tf24_error list_ways(struct solving *solving)
{
    tf24_solver *solver = solving->job->solver;
    tf24_error error = tf24_list(solver, add_to_list, solving);
    if (!error && !solving->error && solving->count == 0 && solving->wants_closest) {
        error = tf24_list_closest(solver, add_to_list, solving);
        solving->count = 0;
    }
    return error ? error : solving->error;
}

static tf24_error ask(struct solving *solving)
{
    const bool *given = solving->job->options->given;
    tf24_solver *solver = solving->job->solver;
    const bool counts = given[OPTION_ALL] || given[OPTION_COUNT];
    tf24_error error = TF24_OK;
    if (given[OPTION_ALL])
        error = list_ways(solving);
    else if (given[OPTION_COUNT])
        error = tf24_count(solver, &solving->count);
    else if (!given[OPTION_SHOW] && !solving->wants_closest)
        return tf24_solve(solver, &solving->verdict);
    if (error)
        return error;

    solving->verdict = solving->count > 0 ? TF24_YES : TF24_NO;
    const bool has_fields = solving->job->result.format != RESULT_TEXT;
    const bool prints_closest = solving->wants_closest && (has_fields || !given[OPTION_COUNT]);
    const bool prints_solution = given[OPTION_SHOW] && (has_fields || !given[OPTION_ALL]);
    if (!counts || (solving->count > 0 ? prints_solution : prints_closest))
        error = tf24_find(solver, &solving->verdict, &solving->solution);
    if (solving->solution && given[OPTION_SHOW])
        error = tf24_format(solver, solving->solution, solving->job->options->style,
                            &solving->expression);
    return error;
}

static mpq_srcptr closest_of(const struct solving *solving)
{
    return solving->verdict == TF24_NO && solving->solution ? tf24_solution_value(solving->solution)
                                                            : NULL;
}

static void write_text(struct buffer *text, struct solving *solving, const bool *given)
{
    if (given[OPTION_COUNT]) {
        buffer_add_count(text, solving->count);
        return;
    }
    buffer_add_text(text, solving->verdict == TF24_YES ? "yes" : "no");
    if (closest_of(solving)) {
        buffer_add_char(text, ' ');
        buffer_add_text(text, value_text(solving->job->solver, closest_of(solving)));
    }
    if (solving->expression) {
        buffer_add_char(text, ' ');
        buffer_add_text(text, solving->expression);
    }
    if (solving->verdict == TF24_NO)
        result_add_search_limits(text, solving->job->solver);
    if (given[OPTION_ALL])
        result_take_list(&solving->job->result, "solutions", &solving->list);
}

static void write_fields(struct result *result, struct solving *solving, const bool *given)
{
    result_puzzle(result, solving->job->solver);
    result_bool(result, "solvable", solving->verdict == TF24_YES);
    if (solving->wants_closest && solving->verdict == TF24_NO)
        result_number(result, "closest", solving->job->solver, closest_of(solving));
    if (given[OPTION_SHOW])
        result_string(result, "solution", solving->expression);
    if (given[OPTION_ALL])
        result_take_list(result, "solutions", &solving->list);
    if (given[OPTION_COUNT])
        result_count(result, "count", solving->count);
}

static tf24_error solve_hand(struct job *job)
{
    const bool *given = job->options->given;
    struct solving solving = {.job = job, .wants_closest = *(const bool *)job->task->context};
    const tf24_error error = ask(&solving);
    if (!error && job->result.format == RESULT_TEXT)
        write_text(&job->result.text, &solving, given);
    else if (!error)
        write_fields(&job->result, &solving, given);
    job->is_no = solving.verdict == TF24_NO;
    if (given[OPTION_ALL])
        buffer_free(&solving.list);
    return error;
}

enum status command_solve(const struct options *options, tf24_solver *solver)
{
    const bool *given = options->given;
    bool wants_closest = tf24_get_option(solver, TF24_OPTION_CLOSEST);
    char columns[80];
    snprintf(columns, sizeof columns, "numbers,target,solvable%s%s%s%s",
             wants_closest ? ",closest" : "", given[OPTION_SHOW] ? ",solution" : "",
             given[OPTION_ALL] ? ",solutions" : "", given[OPTION_COUNT] ? ",count" : "");
    const struct task task = {solve_hand, "solvable", columns, .context = &wants_closest};
    return hands_run(options, &task, solver, NULL);
}
