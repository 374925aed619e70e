#include "cli/commands/commands.h"
#include "cli/output/json.h"
#include "cli/stream/hands.h"

/* What has been found out about a hand. */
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
    if (options->given[OPTION_JSON]) {
        json_string(&solving->list, NULL, text);
    } else {
        buffer_add_char(&solving->list, '\n');
        buffer_add_text(&solving->list, text);
    }
    solving->count++;
    return true;
}

static tf24_error ask(struct solving *solving)
{
    const bool *given = solving->job->options->given;
    tf24_solver *solver = solving->job->solver;
    const bool counts = given[OPTION_ALL] || given[OPTION_COUNT];
    tf24_error error = TF24_OK;
    if (given[OPTION_ALL])
        error = tf24_list(solver, add_to_list, solving);
    else if (given[OPTION_COUNT])
        error = tf24_count(solver, &solving->count);
    else if (!given[OPTION_SHOW] && !solving->wants_closest)
        return tf24_solve(solver, &solving->verdict);
    if (error || solving->error)
        return error ? error : solving->error;

    solving->verdict = solving->count > 0 ? TF24_YES : TF24_NO;
    const bool prints_closest =
        solving->wants_closest && (given[OPTION_JSON] || !given[OPTION_COUNT]);
    const bool prints_solution = given[OPTION_SHOW] && (given[OPTION_JSON] || !given[OPTION_ALL]);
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

static void write_text(struct buffer *text, const struct solving *solving, const bool *given)
{
    if (given[OPTION_COUNT]) {
        buffer_add_count(text, solving->count);
        return;
    }
    buffer_add_text(text, solving->verdict == TF24_YES ? "yes" : "no");
    if (closest_of(solving)) {
        buffer_add_char(text, ' ');
        buffer_add_text(text, number_text(solving->job->solver, closest_of(solving)));
    }
    if (solving->expression) {
        buffer_add_char(text, ' ');
        buffer_add_text(text, solving->expression);
    }
    if (solving->list.length > 0)
        buffer_add(text, solving->list.bytes, solving->list.length);
}

static void write_json(struct buffer *json, const struct solving *solving, const bool *given)
{
    json_puzzle(json, solving->job->solver);
    json_bool(json, "solvable", solving->verdict == TF24_YES);
    if (solving->wants_closest && solving->verdict == TF24_NO)
        json_rational(json, "closest", solving->job->solver, closest_of(solving));
    if (given[OPTION_SHOW])
        json_string(json, "solution", solving->expression);
    if (given[OPTION_ALL])
        json_printf(json, "solutions", "[%s]", buffer_text(&solving->list));
    if (given[OPTION_COUNT])
        json_count(json, "count", solving->count);
}

static tf24_error solve_hand(struct job *job)
{
    const bool *given = job->options->given;
    struct solving solving = {.job = job,
                              .wants_closest = tf24_get_option(job->solver, TF24_OPTION_CLOSEST)};
    const tf24_error error = ask(&solving);
    if (!error)
        (given[OPTION_JSON] ? write_json : write_text)(&job->result, &solving, given);
    job->is_no = solving.verdict == TF24_NO;
    job->result.failed |= solving.list.failed;
    if (given[OPTION_ALL])
        buffer_free(&solving.list);
    return error;
}

enum status command_solve(const struct options *options, tf24_solver *solver)
{
    static const struct task task = {solve_hand, "solvable", NULL};
    return hands_run(options, &task, solver).status;
}
