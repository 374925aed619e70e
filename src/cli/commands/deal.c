#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/output/console.h"
#include "cli/stream/job.h"
#include "cli/stream/sequencer.h"

#define UNWRITTEN_TARGET "24"

struct dealing {
    tf24_dealer *dealer;
    const tf24_deck *deck;
};

static tf24_error write_level(struct job *job)
{
    const struct dealing *dealing = job->task->context;
    tf24_level level = TF24_UNRATED;
    double score = 0;
    const tf24_error error = tf24_rate_in_deck(job->solver, dealing->deck, &level, &score);
    result_string(&job->result, "level", tf24_level_name(level));
    result_real(&job->result, "score", "%.3f", score);
    return error;
}

static tf24_error write_fields(struct job *job, const char *solution)
{
    result_puzzle(&job->result, job->solver);
    result_string(&job->result, "solution", solution);
    result_bool(&job->result, "solvable", solution != NULL);
    const bool has_level = job->options->given[OPTION_LEVEL] || tf24_is_classic(job->solver);
    return solution && has_level ? write_level(job) : TF24_OK;
}

/* A solution goes in a comment, so that the line still reads back. */
static void write_text(struct buffer *text, tf24_solver *solver, const char *solution)
{
    buffer_add_text(text, hand_text(solver));
    const char *target = number_text(solver, tf24_target(solver));
    if (strcmp(target, UNWRITTEN_TARGET) != 0) {
        buffer_add_text(text, " = ");
        buffer_add_text(text, target);
    }
    if (solution) {
        buffer_add_text(text, "  # ");
        buffer_add_text(text, solution);
    }
}

static tf24_error write_puzzle(struct job *job)
{
    const bool *given = job->options->given;
    const bool has_fields = job->result.format != RESULT_TEXT;
    const char *text = NULL;
    if ((has_fields || given[OPTION_SHOW]) && !given[OPTION_UNSOLVABLE]) {
        const struct dealing *dealing = job->task->context;
        const tf24_error error =
            tf24_dealer_solution(dealing->dealer, job->solver, job->options->style, &text);
        if (error)
            return error;
    }
    if (has_fields)
        return write_fields(job, text);
    write_text(&job->result.text, job->solver, text);
    return TF24_OK;
}

static bool show_progress(void *context, double share)
{
    const struct job *job = context;
    if (share > 0)
        console_progress("rating a sample for the levels, %.0f%%", 100 * share);
    else
        console_progress("%zu puzzles dealt", job->line);
    return true;
}

static tf24_error deal(struct job *job, tf24_dealer *dealer)
{
    const struct options *options = job->options;
    uint64_t left = options->given[OPTION_PUZZLES] ? options->of[OPTION_PUZZLES].number : 1;
    if (options->given[OPTION_ALL])
        left = UINT64_MAX;
    for (; left > 0; left--) {
        const tf24_error error = tf24_dealer_next(dealer, job->solver);
        if (error == TF24_ERROR_EXHAUSTED && options->given[OPTION_ALL])
            break;
        job->line++;
        if (error || job_run_puzzle(job) == TF24_ERROR_CANCELLED)
            return error ? error : TF24_ERROR_CANCELLED;
        console_print(&job->result.text);
        messages_print(&job->messages, NULL);
    }
    return TF24_OK;
}

enum status command_deal(const struct options *options, tf24_solver *solver)
{
    struct dealing dealing = {0};
    const struct task task = {write_puzzle, "solution",
                              "numbers,target,solution,solvable,level,score", .context = &dealing};
    tf24_deck *deck = deck_from_options(options);
    dealing.deck = deck;
    struct job job;
    job_init(&job, options, &task, solver);
    job.file = "deal";
    job_print_header(&job);
    tf24_set_progress(solver, show_progress, &job);
    tf24_error error = dealer_from_options(&dealing.dealer, deck, options, solver);
    error = error ? error : deal(&job, dealing.dealer);
    const enum status status = error ? deck_outcome(solver, error) : failures_status(&job.failures);
    tf24_set_progress(solver, NULL, NULL);
    job_free(&job);
    tf24_dealer_free(dealing.dealer);
    tf24_deck_free(deck);
    return status;
}
