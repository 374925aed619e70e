#include "cli/stream/job.h"

#include "cli/output/console.h"

static void add_kept_column(struct buffer *header, const char *name)
{
    const size_t length = strlen(name);
    for (const char *column = must_have_text(header); *column; column += *column == ',') {
        if (strcspn(column, ",") == length && strncmp(column, name, length) == 0)
            console_fail("--keep cannot take '%s', which is a field of the results already", name);
        column += strcspn(column, ",");
    }
    buffer_printf(header, ",%s", name);
}

void job_init(struct job *job, const struct options *options, const struct task *task,
              tf24_solver *solver)
{
    const struct input_settings *input = &options->input;
    *job = (struct job){options,
                        task,
                        solver,
                        .plain.settings = input,
                        .picker = {&job->plain, .solver = solver},
                        .sample = NO_SAMPLE};
    const bool has_ids =
        options->command != COMMAND_DEAL && (options->operands.count == 0 || input->hand_source);
    buffer_printf(&job->header, "%s%s%s%s,error", has_ids ? "id," : "",
                  has_ids && input->needs_answers ? "sample," : "", task->columns,
                  tf24_bound(solver) ? ",max" : "");
    if (input->needs_answers)
        buffer_printf(&job->header, ",numbers,target%s",
                      options->of[OPTION_FILE].texts.count > 1 ? ",file" : "");
    for (size_t i = 0; i < input->kept.count; i++)
        add_kept_column(&job->header, input->kept.items[i]);
    buffer_add_text(&job->header, input->has_answer_columns ? ",puzzle" : "");
    job->result = (struct result){options->format, options->of[OPTION_CSV].number == CSV_FOR_EXCEL,
                                  .header = must_have_text(&job->header)};
}

void job_free(struct job *job)
{
    picker_free(&job->picker);
    doubts_clear(&job->doubts);
    buffer_free(&job->header);
    buffer_free(&job->cause);
    result_free(&job->result);
    text_list_free(&job->messages);
    buffer_free(&job->tallies);
}

void job_print_header(struct job *job)
{
    if (job->result.format == RESULT_CSV && job->task->verdict_key) {
        buffer_printf(&job->result.text, "%s\n", job->result.header);
        console_print(&job->result.text);
    }
}

/* ---- Results and messages ---- */

static void say(struct job *job, enum fault_scope scope, const char *before, const char *cause,
                const char *after)
{
    struct buffer *line = &job->result.scratch;
    formatted(line, "tf24: ");
    if (job->file)
        buffer_printf(line, job->line > 0 ? "%s:%zu: " : "%s: ", job->file, job->line);
    buffer_printf(line, "%s%s%s\n", before, cause, after);
    text_list_add(&job->messages, must_have_span(line));
    text_list_add(&job->messages, span_of(scope == FAULT_OF_FILE ? cause : ""));
}

const char *job_id(struct job *job)
{
    const struct field *id = picker_first(&job->picker, ROLE_ID);
    return id ? picker_copy(&job->picker, id->text) : NULL;
}

static void copy_field(struct job *job, const char *key, const struct field *field)
{
    if (!field || field->kind == FIELD_NULL)
        result_string(&job->result, key, NULL);
    else
        (field->kind == FIELD_STRING ? result_string : result_json)(
            &job->result, key, picker_copy(&job->picker, field->text));
}

static void begin_result(struct job *job)
{
    if (job->result.format == RESULT_TEXT)
        return;
    result_begin(&job->result);
    if (picker_first(&job->picker, ROLE_ID))
        copy_field(job, "id", picker_first(&job->picker, ROLE_ID));
    if (job->sample != NO_SAMPLE)
        result_count(&job->result, "sample", job->sample);
}

/* A graded answer ends by saying what it answered and where it came from. */
static void end_result(struct job *job)
{
    const struct input_settings *input = &job->options->input;
    struct result *result = &job->result;
    if (input->needs_answers && result->format != RESULT_TEXT) {
        if (job->has_puzzle)
            result_puzzle(result, job->solver);
        if (job->options->of[OPTION_FILE].texts.count > 1)
            result_string(result, "file", job->file);
    }
    for (size_t i = 0; i < input->kept.count; i++)
        copy_field(job, input->kept.items[i], picker_find(&job->picker, input->kept.items[i]));
    if (job->picker.layout->columns.puzzles > 0 && job->has_puzzle && result->format != RESULT_TEXT)
        result_count(result, "puzzle", job->place + 1);
    result_end(result);
}

static void end_fields(struct job *job)
{
    result_bound(&job->result, job->solver);
    end_result(job);
}

void job_next_row(struct job *job)
{
    end_fields(job);
    begin_result(job);
}

/* The cause is the job's fault or, if it has none, the solver's message. */
static tf24_error fail(struct job *job, tf24_error error)
{
    const struct input_fault fault =
        job->fault.scope ? job->fault : RECORD_FAULT(tf24_message(job->solver));
    const bool is_unknown = status_of_failure(error) == STATUS_UNKNOWN;
    struct result *result = &job->result;
    job->fault = NO_FAULT;
    ++*(is_unknown ? &job->failures.unknowns : &job->failures.errors);
    say(job, fault.scope, "", fault.cause,
        error == TF24_ERROR_TIMEOUT  ? "; --timeout allows more"
        : error == TF24_ERROR_MEMORY ? "; --memory allows more"
                                     : "");
    if (!job->task->verdict_key || (result->format == RESULT_TEXT && !is_unknown && !job->file))
        return error;
    begin_result(job);
    if (result->format == RESULT_TEXT) {
        buffer_add_text(&result->text, is_unknown ? "unknown" : "error");
    } else if (is_unknown) {
        if (!job->options->input.needs_answers)
            result_puzzle(result, job->solver);
        result_string(result, job->task->verdict_key, NULL);
    }
    if (result->format == RESULT_CSV || (result->format == RESULT_JSON && !is_unknown))
        result_string(result, "error", fault.cause);
    end_result(job);
    return error;
}

tf24_error job_refuse(struct job *job, enum fault_scope scope, const char *format, ...)
{
    buffer_clear(&job->cause);
    BUFFER_VPRINTF(&job->cause, format);
    job->fault = (struct input_fault){scope, must_have_text(&job->cause)};
    return TF24_ERROR_SYNTAX;
}

/* ---- From a record to its results ---- */

tf24_error job_run_puzzle(struct job *job)
{
    struct buffer *text = &job->result.text;
    const size_t start = text->length;
    begin_result(job);
    const tf24_error error = job->fault.scope ? TF24_ERROR_SYNTAX : job->task->answer(job);
    if (error || !job->task->verdict_key)
        buffer_truncate(text, start);
    else if (job->result.format != RESULT_TEXT)
        end_fields(job);
    else if (!job->task->ends_own_lines)
        buffer_add_char(text, '\n');
    return error ? fail(job, error) : TF24_OK;
}

static void set_puzzle(struct job *job)
{
    const char *given =
        job->task->find_puzzle ? job->task->find_puzzle(job) : job->options->given_hand;
    if (!job->fault.scope)
        job->fault = picker_set_puzzle(&job->picker, given);
    job->has_puzzle = !job->fault.scope;
}

/* Running out of memory outranks other errors, as the record may then be run again. */
static tf24_error worse_error(tf24_error first, tf24_error second)
{
    return !second || (first == TF24_ERROR_MEMORY && second != TF24_ERROR_CANCELLED) ? first
                                                                                     : second;
}

static tf24_error run_pupil(struct job *job)
{
    tf24_error error = TF24_OK;
    for (job->place = 0;
         job->place < job->picker.layout->columns.puzzles && error != TF24_ERROR_CANCELLED;
         job->place++) {
        set_puzzle(job);
        if (!job->fault.scope)
            job->fault = picker_read_answer(&job->picker, job->place, &job->reply);
        error = worse_error(error, job_run_puzzle(job));
    }
    return error;
}

static tf24_error run_samples(struct job *job)
{
    struct picker *picker = &job->picker;
    set_puzzle(job);
    if (job->fault.scope || (job->fault = picker_list_answers(picker)).scope)
        return fail(job, TF24_ERROR_SYNTAX);
    doubts_count_record(&job->doubts, picker);
    tf24_error worst = TF24_OK;
    for (size_t i = 0; i < picker->of[ROLE_ANSWER].count && worst != TF24_ERROR_CANCELLED; i++) {
        job->sample = picker->has_samples ? i : NO_SAMPLE;
        job->fault = picker_read_answer(picker, i, &job->reply);
        const tf24_error error = job_run_puzzle(job);
        if (!error)
            doubts_count_answer(&job->doubts, picker);
        worst = worse_error(worst, error);
    }
    doubts_end_record(&job->doubts, worst != TF24_ERROR_MEMORY);
    return worst;
}

static tf24_error run_picked(struct job *job)
{
    if (job->options->input.needs_answers)
        return job->picker.layout->columns.puzzles > 0 ? run_pupil(job) : run_samples(job);
    set_puzzle(job);
    return job_run_puzzle(job);
}

/* A broken record still claims its puzzles, so that they are not reported as missing too. */
static tf24_error run_broken(struct job *job, struct input_fault fault)
{
    const size_t answers = job->picker.layout->columns.puzzles;
    for (size_t i = 0; job->task->find_puzzle && (i == 0 || i < answers); i++) {
        job->place = answers > 0 ? i : job->place;
        job->task->find_puzzle(job);
    }
    job->fault = fault;
    return fail(job, TF24_ERROR_SYNTAX);
}

tf24_error job_run_record(struct job *job, const struct batch *batch, size_t index)
{
    const struct record *record = &batch->records[index];
    buffer_clear(&job->result.text);
    text_list_clear(&job->messages);
    buffer_clear(&job->tallies);
    job->failures = (struct failures){.refused_files = record->kind == RECORD_REFUSAL,
                                      .skipped_lines = record->kind == RECORD_SKIPPED};
    job->line = record->line;
    job->place = record->place;
    job->has_puzzle = false;
    job->sample = NO_SAMPLE;
    if (record->kind >= RECORD_NOTE) {
        say(job, FAULT_OF_FILE,
            record->kind == RECORD_REFUSAL ? "" : "note: ", batch_text(batch, record, 0).start, "");
        return TF24_OK;
    }
    const struct input_fault fault = picker_take_record(&job->picker, batch, record);
    return fault.scope ? run_broken(job, fault) : run_picked(job);
}

tf24_error job_run_hand(struct job *job, const char *hand, const char *answer)
{
    picker_give(&job->picker, ROLE_NUMBERS, span_of(hand));
    picker_give(&job->picker, ROLE_ANSWER, span_of(answer));
    return run_picked(job);
}
