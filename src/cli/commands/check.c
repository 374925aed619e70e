#include "base/utf8.h"
#include "cli/commands/commands.h"
#include "cli/output/console.h"
#include "cli/output/result.h"
#include "cli/stream/hands.h"

#include <inttypes.h>

struct summary {
    uint64_t by_reason[TF24_UNGRADED];
};

static void write_fields(struct result *result, tf24_solver *solver, tf24_reason reason)
{
    result_bool(result, "correct", reason == TF24_CORRECT);
    result_string(result, "reason", reason == TF24_CORRECT ? NULL : tf24_reason_name(reason));
    result_string(result, "expression", tf24_answer_expression(solver));
    result_number(result, "value", solver, tf24_answer_value(solver));
    result_string(result, "explanation", reason == TF24_CORRECT ? NULL : tf24_message(solver));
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

/* A sign that was saved in another encoding must not make a right answer wrong. */
static bool is_garbled(const tf24_solver *solver, tf24_reason reason)
{
    const char *graded = tf24_answer_expression(solver);
    return reason == TF24_WRONG_SYNTAX && graded && !utf8_is_valid(graded, strlen(graded));
}

static tf24_error check_answer(struct job *job)
{
    tf24_reason reason = TF24_UNGRADED;
    const tf24_error error =
        tf24_check_bytes(job->solver, job->answer.start, span_length(job->answer), &reason);
    if (error)
        return error;
    if (is_garbled(job->solver, reason))
        return job_refuse(
            job, "the answer has bytes that are not %s; name its --encoding, such as windows-1252",
            job->options->input.encoding ? job->options->input.encoding : "UTF-8");
    if (job->result.format == RESULT_TEXT)
        write_text(&job->result.text, job->solver, reason);
    else
        write_fields(&job->result, job->solver, reason);
    job->is_no = reason != TF24_CORRECT;
    if (job->options->given[OPTION_SUMMARY])
        buffer_add_char(&job->tallies, (char)reason);
    return TF24_OK;
}

static void count_reasons(void *summary, struct span reasons)
{
    for (; !span_is_empty(reasons); reasons.start++)
        ((struct summary *)summary)->by_reason[(size_t)*reasons.start]++;
}

static void add_count(struct buffer *text, const char *name, uint64_t count)
{
    if (count > 0)
        buffer_printf(text, "%-17s %" PRIu64 "\n", name, count);
}

static void print_summary(const struct summary *summary, const struct failures *failures)
{
    uint64_t graded = 0;
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        graded += summary->by_reason[reason];
    const uint64_t correct = summary->by_reason[TF24_CORRECT];
    struct buffer text = {0};
    buffer_printf(&text, "%-17s %.2f%% (%" PRIu64 " of %" PRIu64 ")\n", "accuracy",
                  graded > 0 ? 100 * (double)correct / (double)graded : 0, correct, graded);
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        add_count(&text, tf24_reason_name(reason), summary->by_reason[reason]);
    add_count(&text, "error", failures->errors);
    add_count(&text, "unknown", failures->unknowns);
    console_print_errors(&text);
    buffer_free(&text);
}

enum status command_check(const struct options *options, tf24_solver *solver)
{
    struct summary summary = {0};
    const struct task task = {check_answer, "correct",
                              "correct,reason,expression,value,explanation", count_reasons,
                              &summary};
    if (options->operands.count == 1 && !options->given[OPTION_FILE])
        console_fail("give the answer and then the hand: tf24 check '4*6' 4 6");
    struct failures failures = {0};
    const enum status status = hands_run(options, &task, solver, &failures);
    if (options->given[OPTION_SUMMARY])
        print_summary(&summary, &failures);
    return status;
}
