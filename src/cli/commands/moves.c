#include "cli/commands/commands.h"
#include "cli/commands/step_list.h"
#include "cli/stream/hands.h"

static tf24_error list_moves(struct job *job)
{
    struct step_list list = {job->solver, &job->result, .is_of_moves = true};
    tf24_verdict verdict = TF24_UNKNOWN;
    tf24_error error = tf24_solve(job->solver, &verdict);
    job->is_no = verdict == TF24_NO;
    if (job->result.format != RESULT_TEXT) {
        result_puzzle(&job->result, job->solver);
        result_bool(&job->result, "solvable", !job->is_no);
    } else {
        buffer_add_text(&job->result.text, job->is_no ? "no" : "yes");
        if (job->is_no)
            result_add_search_limits(&job->result.text, job->solver);
    }
    error = error ? error : tf24_moves(job->solver, step_list_add, &list);
    step_list_finish(&list, "moves");
    return error;
}

enum status command_moves(const struct options *options, tf24_solver *solver)
{
    static const struct task task = {list_moves, "solvable",
                                     .columns = "numbers,target,solvable,moves"};
    return hands_run(options, &task, solver, NULL);
}
