#include "cli/commands/commands.h"
#include "cli/output/result.h"
#include "cli/stream/hands.h"

static void write_fields(struct result *result, tf24_solver *solver, tf24_level level, double score)
{
    const bool is_solvable = level != TF24_UNSOLVABLE;
    result_puzzle(result, solver);
    result_bool(result, "solvable", is_solvable);
    if (is_solvable)
        result_real(result, "score", "%.3f", score);
    else
        result_string(result, "score", NULL);
    result_string(result, "level", is_solvable ? tf24_level_name(level) : NULL);
}

static tf24_error rate_hand(struct job *job)
{
    tf24_level level = TF24_UNRATED;
    double score = 0;
    const tf24_error error = tf24_rate(job->solver, &level, &score);
    if (error)
        return error;
    job->is_no = level == TF24_UNSOLVABLE;
    if (job->result.format != RESULT_TEXT)
        write_fields(&job->result, job->solver, level, score);
    else if (job->is_no)
        buffer_add_text(&job->result.text, "no");
    else
        buffer_printf(&job->result.text, "%.1f %s", score, tf24_level_name(level));
    return TF24_OK;
}

enum status command_rate(const struct options *options, tf24_solver *solver)
{
    static const struct task task = {rate_hand, "solvable",
                                     .columns = "numbers,target,solvable,score,level"};
    return hands_run(options, &task, solver, NULL);
}
