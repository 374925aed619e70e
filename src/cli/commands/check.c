#include "cli/commands/commands.h"
#include "cli/output/console.h"
#include "cli/output/json.h"
#include "cli/stream/hands.h"

#include <inttypes.h>
#include <stdatomic.h>

struct summary {
    _Atomic uint64_t by_reason[TF24_UNGRADED];
};

static void write_json(struct buffer *json, tf24_solver *solver, tf24_reason reason)
{
    json_bool(json, "correct", reason == TF24_CORRECT);
    json_string(json, "reason", reason == TF24_CORRECT ? NULL : tf24_reason_name(reason));
    json_string(json, "expression", tf24_answer_expression(solver));
    json_rational(json, "value", solver, tf24_answer_value(solver));
    json_string(json, "explanation", reason == TF24_CORRECT ? NULL : tf24_message(solver));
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

static tf24_error check_answer(struct job *job)
{
    tf24_reason reason = TF24_UNGRADED;
    const tf24_error error = tf24_check(job->solver, job->fields.by_role[ROLE_ANSWER], &reason);
    if (error)
        return error;
    (job->options->given[OPTION_JSON] ? write_json : write_text)(&job->result, job->solver, reason);
    job->is_no = reason != TF24_CORRECT;
    if (job->options->given[OPTION_SUMMARY])
        ((struct summary *)job->task->context)->by_reason[reason]++;
    return TF24_OK;
}

static void add_count(struct buffer *text, const char *name, uint64_t count)
{
    if (count > 0)
        buffer_printf(text, "%-17s %" PRIu64 "\n", name, count);
}

static void print_summary(const struct summary *summary, const struct stream_outcome *outcome)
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
    add_count(&text, "error", outcome->errors);
    add_count(&text, "unknown", outcome->unknowns);
    console_print_errors(&text);
    buffer_free(&text);
}

enum status command_check(const struct options *options, tf24_solver *solver)
{
    struct summary summary = {0};
    const struct task task = {check_answer, "correct", &summary};
    if (options->operands.count == 1)
        console_fail("give the answer and then the hand: tf24 check '4*6' 4 6");
    const struct stream_outcome outcome = hands_run(options, &task, solver);
    if (options->given[OPTION_SUMMARY])
        print_summary(&summary, &outcome);
    return outcome.status;
}
