#include "cli/commands/commands.h"
#include "cli/output/json.h"
#include "cli/stream/hands.h"

static void write_json(struct buffer *json, tf24_solver *solver, tf24_level level, double score)
{
    const bool is_solvable = level != TF24_UNSOLVABLE;
    json_puzzle(json, solver);
    json_bool(json, "solvable", is_solvable);
    json_printf(json, "score", is_solvable ? "%.3f" : "null", score);
    json_string(json, "level", is_solvable ? tf24_level_name(level) : NULL);
}

static tf24_error rate_hand(struct job *job)
{
    tf24_level level = TF24_UNRATED;
    double score = 0;
    const tf24_error error = tf24_rate(job->solver, &level, &score);
    if (error)
        return error;
    job->is_no = level == TF24_UNSOLVABLE;
    if (job->options->given[OPTION_JSON])
        write_json(&job->result, job->solver, level, score);
    else if (job->is_no)
        buffer_add_text(&job->result, "no");
    else
        buffer_printf(&job->result, "%.1f %s", score, tf24_level_name(level));
    return TF24_OK;
}

enum status command_rate(const struct options *options, tf24_solver *solver)
{
    static const struct task task = {rate_hand, "solvable", NULL};
    return hands_run(options, &task, solver).status;
}
