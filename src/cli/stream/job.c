#include "cli/stream/job.h"

#include "cli/output/console.h"
#include "cli/output/json.h"

void job_init(struct job *job, const struct options *options, const struct task *task,
              tf24_solver *solver)
{
    *job = (struct job){.options = options, .task = task, .solver = solver};
    const char *target = options->of[OPTION_TARGET].text;
    buffer_add_text(&job->usual_target, target ? target : number_text(solver, tf24_target(solver)));
}

void job_free(struct job *job)
{
    buffer_free(&job->usual_target);
    json_reader_free(job->json_reader);
    buffer_free(&job->result);
    buffer_free(&job->complaint);
    buffer_free(&job->cause);
}

static void start_result(struct job *job)
{
    buffer_clear(&job->result);
    if (!job->options->given[OPTION_JSON])
        return;
    buffer_add_char(&job->result, '{');
    if (job->fields.by_role[ROLE_ID])
        json_printf(&job->result, "id", "%s", job->fields.by_role[ROLE_ID]);
}

static void finish_result(struct job *job)
{
    if (job->options->given[OPTION_JSON])
        buffer_add_char(&job->result, '}');
    buffer_add_char(&job->result, '\n');
    if (!job->task->verdict_key)
        buffer_clear(&job->result);
    must_have_text(&job->result);
}

static tf24_error fail(struct job *job, tf24_error error, const char *cause)
{
    const bool is_unknown = status_of_failure(error) == STATUS_UNKNOWN;
    buffer_add_text(&job->complaint, "tf24: ");
    if (job->file)
        buffer_printf(&job->complaint, "%s:%zu: ", job->file, job->line);
    buffer_printf(&job->complaint, "%s%s\n", cause,
                  error == TF24_ERROR_TIMEOUT  ? "; --timeout allows more"
                  : error == TF24_ERROR_MEMORY ? "; --memory allows more"
                                               : "");
    start_result(job);
    if (!job->options->given[OPTION_JSON]) {
        if (!is_unknown && !job->file)
            return error;
        buffer_add_text(&job->result, is_unknown ? "unknown" : "error");
    } else if (is_unknown && job->task->verdict_key) {
        json_puzzle(&job->result, job->solver);
        json_string(&job->result, job->task->verdict_key, NULL);
    } else {
        json_string(&job->result, "error", cause);
    }
    finish_result(job);
    return error;
}

PRINTF_LIKE(2, 3) static tf24_error refuse(struct job *job, const char *format, ...)
{
    buffer_clear(&job->cause);
    BUFFER_VPRINTF(&job->cause, format);
    return fail(job, TF24_ERROR_SYNTAX, must_have_text(&job->cause));
}

static tf24_error set_target(struct job *job)
{
    const char *target = job->fields.by_role[ROLE_TARGET];
    const bool is_given = target && *target;
    if (is_given && strchr(job->fields.by_role[ROLE_NUMBERS], '='))
        return refuse(job, "the record has two targets");
    if (is_given && tf24_set_target_text(job->solver, target) != TF24_OK)
        return refuse(job, "the target: %s", tf24_message(job->solver));
    if (!is_given && job->has_other_target)
        tf24_set_target_text(job->solver, must_have_text(&job->usual_target));
    job->has_other_target = is_given;
    return TF24_OK;
}

static tf24_error run(struct job *job, bool may_be_blank)
{
    tf24_error error = set_target(job);
    if (error)
        return error;
    error = tf24_set_hand_text(job->solver, job->fields.by_role[ROLE_NUMBERS]);
    if (error == TF24_ERROR_BLANK && may_be_blank)
        return TF24_OK;
    if (error)
        return fail(job, error, tf24_message(job->solver));
    const size_t size = tf24_hand_size(job->solver);
    if (job->fields.size > 0 && size != job->fields.size)
        return refuse(job, "%zu cells or elements hold %zu numbers, not one each", job->fields.size,
                      size);
    if (job->options->size > 0 && size != job->options->size)
        return refuse(job, "the hand has %zu numbers, but --size is %zu", size, job->options->size);

    start_result(job);
    error = job->task->answer(job);
    if (error)
        return fail(job, error, tf24_message(job->solver));
    finish_result(job);
    return TF24_OK;
}

tf24_error job_run_record(struct job *job, const struct batch *batch, size_t index)
{
    const struct record *record = batch_record(batch, index);
    buffer_clear(&job->result);
    buffer_clear(&job->complaint);
    job->line = record->line;
    job->fields = batch_fields(batch, record);
    const char *text = job->fields.by_role[ROLE_NUMBERS];
    if (record->kind == RECORD_BROKEN)
        return fail(job, TF24_ERROR_SYNTAX, text);
    if (record->kind != RECORD_JSON)
        return run(job, record->kind == RECORD_LINE);
    if (!job->json_reader)
        job->json_reader = json_reader_new(job->options);
    const char *cause = json_reader_read(job->json_reader, text, &job->fields);
    return cause ? fail(job, TF24_ERROR_SYNTAX, cause) : run(job, false);
}

tf24_error job_run_hand(struct job *job, const char *hand, const char *answer)
{
    job->fields = (struct fields){.by_role = {[ROLE_NUMBERS] = hand, [ROLE_ANSWER] = answer}};
    return run(job, false);
}
