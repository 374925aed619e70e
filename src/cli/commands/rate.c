#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/stream/hands.h"

static tf24_error write_fields(struct result *result, tf24_solver *solver, tf24_level level,
                               double score)
{
    const bool is_solvable = level != TF24_UNSOLVABLE;
    result_puzzle(result, solver);
    result_bool(result, "solvable", is_solvable);
    if (is_solvable)
        result_real(result, "score", "%.3f", score);
    else
        result_string(result, "score", NULL);
    result_string(result, "level",
                  is_solvable && level != TF24_NO_LEVEL ? tf24_level_name(level) : NULL);
    unsigned effort = 0;
    const tf24_error error = is_solvable ? tf24_effort(solver, &effort) : TF24_OK;
    if (is_solvable)
        result_count(result, "effort", effort);
    else
        result_string(result, "effort", NULL);
    return error;
}

static tf24_error rate_hand(struct job *job)
{
    tf24_level level = TF24_UNRATED;
    double score = 0;
    const tf24_error error = tf24_rate_in_deck(job->solver, job->task->context, &level, &score);
    if (error)
        return error;
    job->is_no = level == TF24_UNSOLVABLE;
    if (job->result.format != RESULT_TEXT)
        return write_fields(&job->result, job->solver, level, score);
    if (job->is_no)
        buffer_add_text(&job->result.text, "no");
    else if (level == TF24_NO_LEVEL)
        buffer_printf(&job->result.text, "%.1f", score);
    else
        buffer_printf(&job->result.text, "%.1f %s", score, tf24_level_name(level));
    return TF24_OK;
}

enum status command_rate(const struct options *options, tf24_solver *solver)
{
    tf24_deck *deck = deck_from_options(options);
    const struct task task = {rate_hand, "solvable", "numbers,target,solvable,score,level,effort",
                              .context = deck};
    const enum status status = hands_run(options, &task, solver, NULL);
    tf24_deck_free(deck);
    return status;
}
