#include "cli/stream/hands.h"

#include "base/basics.h"
#include "cli/input/reader.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"

#include <unistd.h>

/* A longer wait for input ends one piece of work, so that idling shows no progress. */
static const double seconds_of_pause = 0.1;

static bool show_progress(void *context, double share)
{
    (void)context;
    console_progress("searching, about %.0f%% of the way", 100 * share);
    return true;
}

static enum status run_arguments(const struct options *options, const struct task *task,
                                 tf24_solver *solver)
{
    const char *const *operands = options->operands.items;
    const bool has_answer = options->command == COMMAND_CHECK;
    struct buffer hand = {0};
    for (size_t i = has_answer; i < options->operands.count; i++) {
        if (span_is_empty(span_trim(span_of(operands[i]))))
            console_fail("one of the numbers is an empty argument");
        buffer_add_text(&hand, operands[i]);
        buffer_add_char(&hand, ' ');
    }
    struct job job;
    job_init(&job, options, task, solver);
    tf24_set_progress(solver, show_progress, NULL);
    const tf24_error error =
        job_run_hand(&job, must_have_text(&hand), has_answer ? operands[0] : NULL);
    if (error != TF24_ERROR_CANCELLED) {
        console_print(&job.result);
        console_print_errors(&job.complaint);
    }
    if (error == TF24_ERROR_HEADING && access(operands[0], R_OK) == 0)
        console_warn("to read a file, use -f %s", operands[0]);
    const enum status status = job.is_no ? STATUS_NO : STATUS_YES;
    job_free(&job);
    buffer_free(&hand);
    return error ? status_of_failure(error) : status;
}

/* Whatever one read brings in is finished and flushed before the next. So memory is bounded, and a
 * program that talks to tf24 line by line never waits in vain. */
static bool run_file(struct stream *stream, const char *path, const struct options *options,
                     tf24_solver *solver)
{
    struct reader reader;
    reader_open(&reader, path, options, solver);
    if (isatty(reader.source.descriptor))
        console_warn("waiting for %s, one a line (Ctrl-D ends)",
                     options->command == COMMAND_CHECK
                         ? "records such as {\"numbers\":[4,6],\"answer\":\"4*6\"}"
                         : "hands such as 1 2 3 4");
    double asked = clock_seconds();
    while (reader_next_batch(&reader)) {
        if (clock_seconds() - asked > seconds_of_pause)
            console_start_work();
        stream_run_batch(stream, &reader.batch, reader.source.name);
        asked = clock_seconds();
    }
    return reader_close(&reader);
}

struct stream_outcome hands_run(const struct options *options, const struct task *task,
                                tf24_solver *solver)
{
    if (options->operands.count > 0)
        return (struct stream_outcome){.status = run_arguments(options, task, solver)};
    struct stream *stream = stream_open(options, task, solver);
    const struct words *files = &options->of[OPTION_FILE].texts;
    bool read_all = files->count > 0 || run_file(stream, "-", options, solver);
    for (size_t i = 0; i < files->count && !interrupt_happened(); i++)
        read_all &= run_file(stream, files->items[i], options, solver);
    struct stream_outcome outcome = stream_close(stream);
    if (!read_all)
        outcome.status = STATUS_ERROR;
    return outcome;
}
