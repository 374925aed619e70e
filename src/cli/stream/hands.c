#include "cli/stream/hands.h"

#include "base/basics.h"
#include "cli/input/reader.h"
#include "cli/options/suggest.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"
#include "cli/stream/sequencer.h"

#include <unistd.h>

/* A longer wait for input ends one piece of work, so that idling shows no progress. */
static const double seconds_of_pause = 0.1;

static bool show_progress(void *context, double share)
{
    (void)context;
    console_progress("searching, about %.0f%% of the way", 100 * share);
    return true;
}

static const char *join_operands(struct buffer *hand, const struct words *operands, size_t first)
{
    for (size_t i = first; i < operands->count; i++) {
        if (span_is_empty(span_trim(span_of(operands->items[i]))))
            console_fail("one of the numbers is an empty argument");
        buffer_printf(hand, "%s ", operands->items[i]);
    }
    return must_have_text(hand);
}

/* Says what arguments that are no hand may have been meant as. */
static void advise(const struct options *options, tf24_solver *solver)
{
    const char *first = options->operands.items[0];
    const char *last = options->operands.items[options->operands.count - 1];
    const char *extension = strrchr(first, '.');
    struct buffer advice = {0};
    tf24_text_kind kind = TF24_TEXT_PROSE;
    tf24_classify(solver, last, strlen(last), &kind);
    if (options->input.needs_answers && last != first && kind >= TF24_TEXT_ARITHMETIC)
        console_warn("the answer comes first, and then the hand");
    else if (access(first, R_OK) == 0 || (extension && is_letter(extension[1])))
        console_warn("to read a file, give --file %s", first);
    else if (strlen(first) > 2 && suggest(&advice, span_of(first), !options->names_command))
        console_warn("%s", must_have_text(&advice));
    buffer_free(&advice);
}

static enum status run_arguments(const struct options *options, const struct task *task,
                                 tf24_solver *solver, struct buffer *hand)
{
    const char *first = options->operands.items[0];
    const bool has_answer = options->input.needs_answers;
    struct job job;
    job_init(&job, options, task, solver);
    job_print_header(&job);
    tf24_set_progress(solver, show_progress, NULL);
    const tf24_error error =
        job_run_hand(&job, join_operands(hand, &options->operands, has_answer), first);
    if (error != TF24_ERROR_CANCELLED) {
        console_print(&job.result.text);
        messages_print(&job.messages, NULL);
    }
    if (job.tallies.length > 0)
        task->read_tallies(task->context, must_have_span(&job.tallies));
    if (!job.has_puzzle)
        advise(options, solver);
    const enum status status = job.is_no ? STATUS_NO : STATUS_YES;
    job_free(&job);
    return error ? status_of_failure(error) : status;
}

/* Whatever one read brings in is finished and flushed before the next. So memory is bounded, and a
 * program that talks to tf24 line by line never waits in vain. */
static void run_file(struct stream *stream, const char *path, const struct task *task,
                     const struct input_settings *settings, tf24_solver *solver,
                     struct failures *failures)
{
    struct reader reader;
    reader_open(&reader, path, settings, solver);
    stream_begin_file(stream, reader.source.name, &reader.layout);
    if (reader.layout.is_typed)
        console_warn("waiting for %s, one a line (Ctrl-D ends)",
                     settings->hand_source ? "answers"
                     : settings->needs_answers
                         ? "records such as {\"numbers\":[4,6],\"answer\":\"4*6\"}"
                         : "hands such as 1 2 3 4");
    for (bool goes_on = true; goes_on && !interrupt_happened();) {
        console_flush();
        const double asked = clock_seconds();
        goes_on = reader_next_batch(&reader) && !interrupt_happened();
        if (clock_seconds() - asked > seconds_of_pause)
            console_start_work();
        if (goes_on)
            stream_run_batch(stream, &reader.batch);
    }
    stream_end_file(stream, &reader.doubts);
    if (!interrupt_happened() && reader_settle_doubts(&reader)) {
        stream_run_batch(stream, &reader.batch);
        failures->doubted_files++;
    }
    const bool is_whole = reader.stage == STAGE_FINISHED && !interrupt_happened();
    if (task->finish_file)
        failures->errors += task->finish_file(task->context, is_whole ? reader.source.name : NULL);
    reader_close(&reader);
}

static struct failures run_files(const struct options *options, const struct task *task,
                                 tf24_solver *solver)
{
    /* The reader's own, since a record's target must not change how it reads. */
    tf24_solver *judge = options_new_solver(options);
    const struct words *files = &options->of[OPTION_FILE].texts;
    struct stream *stream = stream_open(options, task, solver);
    struct failures failures = {0};
    for (size_t i = 0; i < LARGER(files->count, 1); i++)
        run_file(stream, files->count > 0 ? files->items[i] : "-", task, &options->input, judge,
                 &failures);
    tf24_solver_free(judge);
    const struct failures of_records = stream_close(stream);
    failures_add(&failures, &of_records);
    return failures;
}

static void use_one_hand(struct options *options, struct buffer *hand)
{
    tf24_solver *trial = options_new_solver(options);
    options->given_hand = join_operands(hand, &options->operands, 0);
    options->input.hand_source = HAND_IN_ARGUMENTS;
    if (tf24_set_hand_text(trial, options->given_hand) != TF24_OK)
        console_fail("the hand for all the answers: %s", tf24_message(trial));
    options->input.has_stated_target |= tf24_has_own_target(trial);
    tf24_solver_free(trial);
}

/* The options that say where a hand or a target is were for the file of puzzles. */
static void use_puzzle_file(struct options *options, tf24_solver *solver)
{
    struct input_settings *input = &options->input;
    input->hand_source = HAND_IN_PUZZLE_FILE;
    input->has_stated_target = true;
    input->paths[ROLE_NUMBERS] = input->paths[ROLE_NUMBERS] ? "" : NULL;
    input->paths[ROLE_TARGET] = input->paths[ROLE_TARGET] ? "" : NULL;
    input->template = NULL;
    options->of[OPTION_TARGET_LAST].number = options->of[OPTION_DIGITS].number = 0;
    tf24_set_option(solver, TF24_OPTION_TARGET_LAST, 0);
    tf24_set_option(solver, TF24_OPTION_DIGITS, 0);
}

enum status hands_run(const struct options *options, const struct task *task, tf24_solver *solver,
                      struct failures *failures)
{
    struct buffer hand = {0};
    struct options own = *options;
    enum status status = STATUS_YES;
    if (options->operands.count > 0 && !options->given[OPTION_FILE]) {
        status = run_arguments(options, task, solver, &hand);
    } else {
        if (options->operands.count > 0)
            use_one_hand(&own, &hand);
        if (task->find_puzzle)
            use_puzzle_file(&own, solver);
        const struct failures met = run_files(&own, task, solver);
        status = failures_status(&met);
        if (failures)
            *failures = met;
    }
    buffer_free(&hand);
    return status;
}
