#include "cli/commands/commands.h"
#include "cli/hands.h"
#include "cli/json.h"

static void write_json(struct buffer *json, const tf24_solver *solver, tf24_level level,
                       double score)
{
    const bool is_solvable = level != TF24_UNSOLVABLE;
    json_puzzle(json, solver);
    json_key(json, "solvable");
    json_bool(json, is_solvable);
    json_key(json, "score");
    if (is_solvable)
        buffer_printf(json, "%.3f", score);
    else
        json_string(json, NULL);
    json_key(json, "level");
    json_string(json, is_solvable ? tf24_level_name(level) : NULL);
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
