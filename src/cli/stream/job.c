#include "cli/stream/job.h"

#include "base/utf8.h"
#include "cli/output/console.h"
#include "cli/support/fingerprint.h"

#include <assert.h>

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
    *job = (struct job){
        .options = options, .task = task, .solver = solver, .json.settings = &options->input};
    const bool has_ids =
        options->command != COMMAND_DEAL && (options->operands.count == 0 || options->input.hand);
    buffer_printf(&job->header, "%s%s%s%s,error", has_ids ? "id," : "",
                  has_ids && options->input.needs_answers ? "sample," : "", task->columns,
                  tf24_bound(solver) ? ",max" : "");
    if (options->input.needs_answers)
        buffer_printf(&job->header, ",numbers,target%s",
                      options->of[OPTION_FILE].texts.count > 1 ? ",file" : "");
    for (size_t i = 0; i < options->of[OPTION_KEEP].texts.count; i++)
        add_kept_column(&job->header, options->of[OPTION_KEEP].texts.items[i]);
    job->result = (struct result){options->format, .header = must_have_text(&job->header)};
}

void job_free(struct job *job)
{
    json_reader_free(&job->json);
    buffer_free(&job->header);
    buffer_free(&job->cause);
    result_free(&job->result);
    buffer_free(&job->messages);
    buffer_free(&job->tallies);
}

void job_print_header(struct job *job)
{
    if (job->result.format == RESULT_CSV && job->task->verdict_key) {
        buffer_printf(&job->result.text, "%s\n", job->result.header);
        console_print(&job->result.text);
    }
}

PRINTF_LIKE(2, 3) static void say(struct job *job, const char *format, ...)
{
    buffer_add_text(&job->messages, "tf24: ");
    if (job->file)
        buffer_printf(&job->messages, job->line > 0 ? "%s:%zu: " : "%s: ", job->file, job->line);
    BUFFER_VPRINTF(&job->messages, format);
    buffer_add_char(&job->messages, '\n');
}

static void begin_result(struct job *job)
{
    if (job->result.format == RESULT_TEXT)
        return;
    result_begin(&job->result);
    if (job->fields.by_role[ROLE_ID])
        (job->fields.id_is_json ? result_json : result_string)(&job->result, "id",
                                                               job->fields.by_role[ROLE_ID]);
    if (job->sample != NO_SAMPLE)
        result_count(&job->result, "sample", job->sample);
}

struct span job_kept_field(const struct job *job, size_t index, enum kept_kind *kind)
{
    const char *field = job->fields.by_role[KEPT_FIELDS];
    for (; field && index > 0; index--)
        field = strchr(field, KEPT_END) + 1;
    *kind = field ? (enum kept_kind) * field : KEPT_MISSING;
    return field ? (struct span){field + 1, strchr(field, KEPT_END)} : span_of("");
}

/* A graded answer ends by saying what it answered and where it came from. */
static void end_result(struct job *job)
{
    const struct options *options = job->options;
    const struct words *kept = &options->of[OPTION_KEEP].texts;
    struct result *result = &job->result;
    if (options->input.needs_answers && result->format != RESULT_TEXT) {
        if (job->has_puzzle)
            result_puzzle(result, job->solver);
        if (options->of[OPTION_FILE].texts.count > 1)
            result_string(result, "file", job->file);
    }
    for (size_t i = 0; i < kept->count; i++) {
        enum kept_kind kind = KEPT_MISSING;
        buffer_clear(&job->cause);
        buffer_add_span(&job->cause, job_kept_field(job, i, &kind));
        (kind == KEPT_JSON ? result_json : result_string)(
            result, kept->items[i], kind == KEPT_MISSING ? NULL : must_have_text(&job->cause));
    }
    result_end(result);
}

static tf24_error fail(struct job *job, tf24_error error, const char *cause)
{
    const bool is_unknown = status_of_failure(error) == STATUS_UNKNOWN;
    struct result *result = &job->result;
    ++*(is_unknown ? &job->failures.unknowns : &job->failures.errors);
    if (job->file && !is_unknown && (strstr(cause, " --") || strstr(cause, " -t ")))
        buffer_add_char(&job->messages, SAY_ONCE);
    say(job, "%s%s", cause,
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
        result_string(result, "error", cause);
    end_result(job);
    return error;
}

tf24_error job_refuse(struct job *job, const char *format, ...)
{
    buffer_clear(&job->cause);
    BUFFER_VPRINTF(&job->cause, format);
    return TF24_ERROR_SYNTAX;
}

static tf24_error fail_with_cause(struct job *job, tf24_error error)
{
    return fail(job, error,
                job->cause.length > 0 ? must_have_text(&job->cause) : tf24_message(job->solver));
}

static tf24_error refuse_hand(struct job *job, tf24_error error, const char *hand)
{
    const struct span text = span_trim(span_of(hand));
    if (error == TF24_ERROR_MEMORY)
        return error;
    if (!utf8_is_valid(text.start, span_length(text)))
        job_refuse(job, "%s; the text is not UTF-8, so name its --encoding",
                   tf24_message(job->solver));
    else if (span_is_digits(text) && span_length(text) > 1 && !job->options->input.splits_digits)
        job_refuse(job, "%s; if each digit is a card, give --digits", tf24_message(job->solver));
    return error;
}

static tf24_error check_puzzle(struct job *job)
{
    const struct input_settings *input = &job->options->input;
    const size_t size = tf24_hand_size(job->solver);
    const size_t expected = input->hand ? 0 : job->fields.size;
    if (expected > 0 && size != expected && size + input->is_target_last != expected)
        return job_refuse(job, "%zu cells or elements hold %zu numbers, not one each", expected,
                          size);
    if (input->size > 0 && size != input->size)
        return job_refuse(job, "the hand has %zu numbers, but --size is %zu", size, input->size);
    if (job->fields.most > 0 && size > job->fields.most)
        return job_refuse(job, "the row has %zu numbers, but its header only %zu columns", size,
                          job->fields.most);
    if (input->has_stated_target || tf24_has_own_target(job->solver))
        return TF24_OK;
    if (job->fields.by_role[ROLE_TARGET])
        return job_refuse(job, "the target is empty; give -t for records without one");
    if (job->fields.needs_target)
        return job_refuse(job, "a title seems to name the target; give the target with -t");
    if (job->follows_target)
        return job_refuse(
            job,
            "the record has no target, but an earlier one has; give -t for records without one");
    if (size == job->options->size_with_target && input->size == 0)
        return job_refuse(job,
                          "there are %zu numbers and no target; give --target-last if the "
                          "last is the target, or else -t",
                          size);
    return TF24_OK;
}

static tf24_error set_puzzle(struct job *job)
{
    const char *target = job->fields.by_role[ROLE_TARGET];
    const char *hand =
        job->options->input.hand ? job->options->input.hand : job->fields.by_role[ROLE_NUMBERS];
    const bool is_given = target && *target;
    buffer_clear(&job->cause);
    if (job->task->find_puzzle) {
        if (!(hand = job->task->find_puzzle(job)))
            return TF24_ERROR_SYNTAX;
        /* The hand comes as plain text, however the file of puzzles was written. */
        tf24_set_option(job->solver, TF24_OPTION_TARGET_LAST, 0);
        tf24_set_option(job->solver, TF24_OPTION_DIGITS, 0);
    }
    if (!hand)
        return job_refuse(job, "--field numbers= needs a name, or a hand in the arguments");
    const char *own =
        hand != job->fields.by_role[ROLE_NUMBERS] ? job->fields.by_role[ROLE_NUMBERS] : NULL;
    const bool has_own = own && tf24_set_hand_text(job->solver, own) == TF24_OK;
    const bool has_own_target = has_own && tf24_has_own_target(job->solver);
    const uint64_t own_print = has_own ? puzzle_fingerprint(job->solver, has_own_target) : 0;
    const tf24_error error = tf24_set_hand_text(job->solver, hand);
    if (error)
        return refuse_hand(job, error, hand);
    if (has_own && own_print != puzzle_fingerprint(job->solver, has_own_target))
        return job_refuse(job,
                          "the record's hand is not the one that is given for it; give only one, "
                          "or --field numbers= to ignore the record's");
    const bool had_target = is_given && tf24_has_own_target(job->solver);
    const uint64_t print = had_target ? puzzle_fingerprint(job->solver, true) : 0;
    if (is_given && tf24_set_own_target_text(job->solver, target) != TF24_OK)
        return job_refuse(
            job, "the target: %s%s", tf24_message(job->solver),
            strpbrk(target, ", ") ? "; write it without a thousands mark, or give --decimal" : "");
    if (had_target && print != puzzle_fingerprint(job->solver, true))
        return job_refuse(job, "the record has two targets");
    const tf24_error refusal = check_puzzle(job);
    job->has_puzzle = !refusal;
    return refusal;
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

static tf24_error answer(struct job *job)
{
    struct buffer *text = &job->result.text;
    const size_t start = text->length;
    begin_result(job);
    const tf24_error error = job->task->answer(job);
    if (error || !job->task->verdict_key)
        buffer_truncate(text, start);
    else if (job->result.format != RESULT_TEXT)
        end_fields(job);
    else if (!job->task->ends_own_lines)
        buffer_add_char(text, '\n');
    return error ? fail_with_cause(job, error) : TF24_OK;
}

static tf24_error run(struct job *job, bool may_be_blank)
{
    const tf24_error error = set_puzzle(job);
    if (error == TF24_ERROR_BLANK && may_be_blank)
        return TF24_OK;
    return error ? fail_with_cause(job, error) : answer(job);
}

static tf24_error run_json(struct job *job, const char *text)
{
    const char *cause = json_reader_read(&job->json, text, &job->fields);
    if (cause && job->task->find_puzzle)
        job->task->find_puzzle(job);
    if (cause)
        return fail(job, TF24_ERROR_SYNTAX, cause);
    if (!job->options->input.needs_answers)
        return run(job, false);
    tf24_error worst = set_puzzle(job);
    if (worst)
        return fail_with_cause(job, worst);
    for (size_t i = 0; i < json_reader_count_answers(&job->json) && worst != TF24_ERROR_CANCELLED;
         i++) {
        job->sample = job->json.has_samples ? i : NO_SAMPLE;
        buffer_clear(&job->cause);
        cause = json_reader_answer(&job->json, i, &job->reply);
        const tf24_error error = cause ? fail(job, TF24_ERROR_SYNTAX, cause) : answer(job);
        worst =
            error && (worst != TF24_ERROR_MEMORY || error == TF24_ERROR_CANCELLED) ? error : worst;
    }
    return worst;
}

static tf24_error run_with_answer(struct job *job, const char *answer_text)
{
    job->reply = (struct reply){span_of(answer_text), span_of("")};
    return run(job, false);
}

tf24_error job_run_record(struct job *job, const struct batch *batch, size_t index)
{
    const struct record *record = batch_record(batch, index);
    buffer_clear(&job->result.text);
    buffer_clear(&job->messages);
    buffer_clear(&job->tallies);
    job->failures = (struct failures){0};
    job->line = record->line;
    job->kind = record->kind;
    job->place = record->place;
    job->follows_target = batch->needs_target_from > 0 && record->place >= batch->needs_target_from;
    job->has_puzzle = false;
    job->sample = NO_SAMPLE;
    batch_get_fields(&job->fields, batch, record);
    const char *text = job->fields.by_role[ROLE_NUMBERS];
    switch (record->kind) {
    case RECORD_LINE:
        return run(job, true);
    case RECORD_JSON:
        return run_json(job, text);
    case RECORD_BROKEN:
        if (job->task->find_puzzle) /* so that its puzzle is not reported as missing too */
            job->task->find_puzzle(job);
        assert(text);
        return fail(job, TF24_ERROR_SYNTAX, text);
    case RECORD_NOTE:
    case RECORD_SKIPPED:
        job->failures.skipped_lines = record->kind == RECORD_SKIPPED;
        buffer_add_char(&job->messages, SAY_ONCE);
        say(job, "note: %s", text);
        return TF24_OK;
    case RECORD_REFUSAL:
        job->failures.refused_files = 1;
        say(job, "%s", text);
        return TF24_OK;
    case RECORD_ANSWER:
        assert(text);
        job->fields.by_role[ROLE_NUMBERS] = NULL;
        return run_with_answer(job, text);
    default:
        text = job->fields.by_role[ROLE_ANSWER];
        return run_with_answer(job, text ? text : "");
    }
}

tf24_error job_run_hand(struct job *job, const char *hand, const char *answer_text)
{
    job->fields = (struct fields){.by_role[ROLE_NUMBERS] = hand};
    job->sample = NO_SAMPLE;
    return run_with_answer(job, answer_text);
}

tf24_error job_run_puzzle(struct job *job)
{
    job->sample = NO_SAMPLE;
    return answer(job);
}
