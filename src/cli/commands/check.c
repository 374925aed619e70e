#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/hands.h"
#include "cli/json.h"

#include <stdatomic.h>

struct summary {
    atomic_ulong by_reason[TF24_UNGRADED];
};

static void write_json(struct buffer *json, const tf24_solver *solver, tf24_reason reason)
{
    json_key(json, "correct");
    json_bool(json, reason == TF24_CORRECT);
    json_key(json, "reason");
    json_string(json, reason == TF24_CORRECT ? NULL : tf24_reason_name(reason));
    json_key(json, "expression");
    json_string(json, tf24_answer_expression(solver));
    json_key(json, "value");
    json_rational(json, tf24_answer_value(solver));
    json_key(json, "explanation");
    json_string(json, reason == TF24_CORRECT ? NULL : tf24_message(solver));
}

static void write_text(struct buffer *text, const tf24_solver *solver, tf24_reason reason)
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

static void add_count(struct buffer *text, const char *name, unsigned long count)
{
    if (count > 0)
        buffer_printf(text, "%-17s %lu\n", name, count);
}

static void print_summary(const struct summary *summary, const struct stream_outcome *outcome)
{
    unsigned long graded = 0;
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        graded += summary->by_reason[reason];
    const unsigned long correct = summary->by_reason[TF24_CORRECT];
    struct buffer text = {0};
    buffer_printf(&text, "%-17s %.2f%% (%lu of %lu)\n", "accuracy",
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
