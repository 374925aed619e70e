#include "base/utf8.h"
#include "cli/commands/commands.h"
#include "cli/commands/puzzle_file.h"
#include "cli/commands/summary.h"
#include "cli/output/console.h"
#include "cli/output/result.h"
#include "cli/stream/hands.h"

#include <stdio.h>
#include <string.h>

static void write_fields(struct job *job, tf24_reason reason)
{
    struct result *result = &job->result;
    tf24_solver *solver = job->solver;
    result_grade(result, reason);
    result_string(result, "expression", tf24_answer_expression(solver));
    result_number(result, "value", solver, tf24_answer_value(solver));
    result_string(result, "explanation", reason == TF24_CORRECT ? NULL : tf24_message(solver));
    if (job->options->given[OPTION_EXTRACT])
        result_string(result, "found_in", tf24_answer_place(solver));
}

static void write_text(struct buffer *text, tf24_solver *solver, tf24_reason reason)
{
    if (reason != TF24_CORRECT)
        buffer_add_text(text, "wrong ");
    buffer_add_text(text, tf24_reason_name(reason));
    if (reason != TF24_CORRECT) {
        buffer_add_text(text, ": ");
        buffer_add_text(text, tf24_message(solver));
    }
}

/* A sign or a word that was saved in another encoding must not make a right answer wrong. */
static bool is_garbled(const tf24_solver *solver, tf24_reason reason)
{
    const char *graded = tf24_answer_expression(solver);
    return (reason == TF24_WRONG_SYNTAX || reason == TF24_WRONG_NO_ANSWER) && graded &&
           !utf8_is_valid(graded, strlen(graded));
}

static tf24_error check_answer(struct job *job)
{
    tf24_reason reason = TF24_UNGRADED;
    const struct span text = job->reply.text;
    tf24_error error = tf24_check_bytes(job->solver, text.start, span_length(text), &reason);
    if (error)
        return error;
    if (is_garbled(job->solver, reason))
        return job_refuse(
            job, FAULT_OF_FILE,
            "the answer has bytes that are not %s; name its --encoding, such as windows-1252",
            job->options->input.encoding ? job->options->input.encoding : "UTF-8");
    const bool *given = job->options->given;
    if (job->result.format == RESULT_TEXT)
        write_text(&job->result.text, job->solver, reason);
    else if (job->options->of[OPTION_CSV].number != CSV_OF_STEPS)
        write_fields(job, reason);
    job->is_no = reason != TF24_CORRECT;
    struct step_counts counts = {0};
    if (given[OPTION_TRACE])
        error = tracing_run(job, reason, &counts);
    if (given[OPTION_SUMMARY] && !error)
        error = tally_write(job, reason, &counts);
    return error;
}

struct marking {
    struct tally tally;
    struct puzzle_file puzzles;
};

static void read_tallies(void *marking, struct span tallies)
{
    tally_read(&((struct marking *)marking)->tally, tallies);
}

static const char *find_puzzle(struct job *job)
{
    return puzzle_file_find(&((struct marking *)job->task->context)->puzzles, job);
}

static uint64_t finish_file(void *marking, const char *name)
{
    return puzzle_file_report_missing(&((struct marking *)marking)->puzzles, name);
}

enum status command_check(const struct options *options, tf24_solver *solver)
{
    const bool *given = options->given;
    char columns[80];
    snprintf(columns, sizeof columns, "correct,reason,expression,value,explanation%s%s",
             given[OPTION_EXTRACT] ? ",found_in" : "", given[OPTION_TRACE] ? ",steps" : "");
    struct marking marking;
    memset(&marking, 0, sizeof marking);
    const struct task task = {check_answer,
                              "correct",
                              options->of[OPTION_CSV].number == CSV_OF_STEPS ? STEP_COLUMNS
                                                                             : columns,
                              read_tallies,
                              &marking,
                              given[OPTION_PUZZLES] ? find_puzzle : NULL,
                              .finish_file = finish_file};
    if (options->operands.count == 1 && !given[OPTION_FILE])
        console_fail(
            "give the answer and then the hand, as in tf24 check '4*6' 4 6, or give --file");
    tally_init(&marking.tally, options);
    if (given[OPTION_PUZZLES])
        puzzle_file_load(&marking.puzzles, options);
    struct failures failures = {0};
    const enum status status = hands_run(options, &task, solver, &failures);
    if (given[OPTION_SUMMARY] && failures.doubted_files == 0)
        summary_print(&marking.tally, &failures, options->of[OPTION_SUMMARY].number == 1);
    puzzle_file_free(&marking.puzzles);
    tally_free(&marking.tally);
    return status;
}
