#include "cli/commands/commands.h"
#include "cli/hands.h"
#include "cli/json.h"

/* What has been found out about a hand. */
struct answer {
    struct job *job;
    tf24_error error;
    tf24_verdict verdict;
    uint64_t count;
    struct buffer list;
    const tf24_solution *solution;
    const char *expression;
};

static bool add_to_list(void *context, const tf24_solution *solution)
{
    struct answer *answer = context;
    const struct options *options = answer->job->options;
    const char *text = NULL;
    answer->error = tf24_format(answer->job->solver, solution, options->style, &text);
    if (answer->error)
        return false;
    if (options->given[OPTION_JSON]) {
        json_next(&answer->list);
        json_string(&answer->list, text);
    } else {
        buffer_add_char(&answer->list, '\n');
        buffer_add_text(&answer->list, text);
    }
    answer->count++;
    return true;
}

static tf24_error ask(struct answer *answer)
{
    const bool *given = answer->job->options->given;
    tf24_solver *solver = answer->job->solver;
    const bool counts = given[OPTION_ALL] || given[OPTION_COUNT];
    tf24_error error = TF24_OK;
    if (given[OPTION_ALL])
        error = tf24_list(solver, add_to_list, answer);
    else if (given[OPTION_COUNT])
        error = tf24_count(solver, &answer->count);
    else if (!given[OPTION_SHOW] && !given[OPTION_CLOSEST])
        return tf24_solve(solver, &answer->verdict);
    if (error || answer->error)
        return error ? error : answer->error;

    answer->verdict = answer->count > 0 ? TF24_YES : TF24_NO;
    const bool prints_closest =
        given[OPTION_CLOSEST] && (given[OPTION_JSON] || !given[OPTION_COUNT]);
    const bool prints_solution = given[OPTION_SHOW] && (given[OPTION_JSON] || !given[OPTION_ALL]);
    if (!counts || (answer->count > 0 ? prints_solution : prints_closest))
        error = tf24_find(solver, &answer->verdict, &answer->solution);
    if (answer->solution && given[OPTION_SHOW])
        error =
            tf24_format(solver, answer->solution, answer->job->options->style, &answer->expression);
    return error;
}

static mpq_srcptr closest_of(const struct answer *answer)
{
    return answer->verdict == TF24_NO && answer->solution ? tf24_solution_value(answer->solution)
                                                          : NULL;
}

static void write_text(struct buffer *text, const struct answer *answer, const bool *given)
{
    if (given[OPTION_COUNT]) {
        buffer_printf(text, "%lu", (unsigned long)answer->count);
        return;
    }
    buffer_add_text(text, answer->verdict == TF24_YES ? "yes" : "no");
    if (closest_of(answer)) {
        buffer_add_char(text, ' ');
        buffer_add_rational(text, closest_of(answer));
    }
    if (answer->expression) {
        buffer_add_char(text, ' ');
        buffer_add_text(text, answer->expression);
    }
    if (answer->list.length > 0)
        buffer_add(text, answer->list.bytes, answer->list.length);
}

static void write_json(struct buffer *json, const struct answer *answer, const bool *given)
{
    json_puzzle(json, answer->job->solver);
    json_key(json, "solvable");
    json_bool(json, answer->verdict == TF24_YES);
    if (given[OPTION_CLOSEST] && answer->verdict == TF24_NO) {
        json_key(json, "closest");
        json_rational(json, closest_of(answer));
    }
    if (given[OPTION_SHOW]) {
        json_key(json, "solution");
        json_string(json, answer->expression);
    }
    if (given[OPTION_ALL]) {
        json_key(json, "solutions");
        buffer_add_char(json, '[');
        buffer_add(json, buffer_text(&answer->list), answer->list.length);
        buffer_add_char(json, ']');
    }
    if (given[OPTION_COUNT]) {
        json_key(json, "count");
        json_count(json, answer->count);
    }
}

static tf24_error solve_hand(struct job *job)
{
    const bool *given = job->options->given;
    struct answer answer = {.job = job};
    const tf24_error error = ask(&answer);
    if (!error)
        (given[OPTION_JSON] ? write_json : write_text)(&job->result, &answer, given);
    job->is_no = answer.verdict == TF24_NO;
    job->result.failed |= answer.list.failed;
    if (given[OPTION_ALL])
        buffer_free(&answer.list);
    return error;
}

enum status command_solve(const struct options *options, tf24_solver *solver)
{
    static const struct task task = {solve_hand, "solvable", NULL};
    return hands_run(options, &task, solver).status;
}
