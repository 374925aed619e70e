#include "cli/stream/stream.h"

#include "base/basics.h"
#include "base/threads.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"
#include "cli/stream/line_cache.h"
#include "cli/stream/sequencer.h"

enum { LARGEST_SLICE = 1024, RECORDS_WORTH_THREADS = 512, LARGEST_PRINTOUT = 1 << 20 };

static const double seconds_of_slice = 100e-6;
static const double seconds_worth_threads = 500e-6;

struct stream_thread {
    struct stream *stream;
    struct job job;
    struct line_cache cache;
    struct printout printout;
    size_t slice;
    struct failures failures;
};

struct stream {
    const struct options *options;
    const struct task *task;
    const struct batch *batch;
    const struct layout *layout;
    const char *origin;
    unsigned jobs;
    size_t size; /* of the batch */
    atomic_size_t claimed;
    double batch_started;
    bool has_threads;
    lock memory; /* held for writing by a hand that needs all of it */
    struct sequencer sequencer;
    struct parallel_loop helpers;
    struct stream_thread *threads[TF24_MAX_JOBS];
};

static parallel_task work;

/* Only the main thread calls this. */
static void start_threads_if_worthwhile(struct stream *stream)
{
    const size_t claimed = atomic_load(&stream->claimed);
    const size_t unclaimed = stream->size - SMALLER(claimed, stream->size);
    if (stream->has_threads || unclaimed == 0 ||
        (unclaimed < RECORDS_WORTH_THREADS &&
         clock_seconds() - stream->batch_started < seconds_worth_threads))
        return;
    stream->has_threads = true;
    const unsigned helpers = (unsigned)SMALLER(stream->jobs - 1, unclaimed);
    parallel_start(&stream->helpers, helpers, helpers, work, stream);
}

/* Called during a slow hand, which must not hold up the results before it. */
static bool report_progress(void *context, double share)
{
    struct stream_thread *thread = context;
    struct stream *stream = thread->stream;
    sequencer_submit(&stream->sequencer, &thread->printout);
    if (thread == stream->threads[0])
        start_threads_if_worthwhile(stream);
    console_progress("line %zu, about %.0f%% of its search", thread->job.line, 100 * share);
    return !interrupt_happened();
}

static struct stream_thread *thread_new(struct stream *stream, tf24_solver *solver)
{
    struct stream_thread *thread = must_have(calloc(1, sizeof *thread));
    thread->stream = stream;
    thread->slice = 1;
    job_init(&thread->job, stream->options, stream->task, solver);
    tf24_set_progress(solver, report_progress, thread);
    return thread;
}

/* A hand that is alone has all the threads and all the memory. */
static void set_limits(struct stream_thread *thread, bool is_alone)
{
    const int64_t memory = (int64_t)thread->stream->options->of[OPTION_MEMORY].number;
    tf24_set_option(thread->job.solver, TF24_OPTION_JOBS, is_alone ? thread->stream->jobs : 1);
    tf24_set_option(thread->job.solver, TF24_OPTION_MEMORY,
                    is_alone ? memory : LARGER(memory / thread->stream->jobs, 1));
}

/* A record that ran out of memory is run again with all of it, so that a result does not depend
 * on the number of threads. */
static tf24_error retry_alone(struct stream_thread *thread, size_t index)
{
    struct stream *stream = thread->stream;
    lock_release(&stream->memory);
    lock_take(&stream->memory);
    set_limits(thread, true);
    const tf24_error error = job_run_record(&thread->job, stream->batch, index);
    set_limits(thread, false);
    lock_release(&stream->memory);
    lock_share(&stream->memory);
    return error;
}

/* A long result is moved, not copied, so that it is never held twice. */
static void take_result(struct stream_thread *thread)
{
    struct buffer *result = &thread->job.result.text;
    must_have_text(result);
    if (result->length <= LARGEST_PRINTOUT) {
        buffer_add_span(&thread->printout.results, must_have_span(result));
        return;
    }
    sequencer_submit(&thread->stream->sequencer, &thread->printout);
    const struct buffer spare = thread->printout.results;
    thread->printout.results = *result;
    *result = spare;
}

/* Returns false if it was cancelled. */
static bool compute_record(struct stream_thread *thread, size_t index)
{
    struct stream *stream = thread->stream;
    struct job *job = &thread->job;
    tf24_error error = job_run_record(job, stream->batch, index);
    if (error == TF24_ERROR_MEMORY && stream->size > 1 && stream->jobs > 1)
        error = retry_alone(thread, index);
    if (error == TF24_ERROR_CANCELLED)
        return false;
    if (job->messages.count == 0 && job->tallies.length == 0)
        line_cache_add(&thread->cache, must_have_span(&job->result.text));
    take_result(thread);
    failures_add(&thread->failures, &job->failures);
    for (size_t i = 0; i < job->messages.count; i++)
        text_list_add(&thread->printout.messages, text_list_at(&job->messages, i));
    if (job->tallies.length > 0)
        buffer_add_span(&thread->printout.tallies, must_have_span(&job->tallies));
    return true;
}

static void run_record(struct stream_thread *thread, size_t index)
{
    struct stream *stream = thread->stream;
    const struct span known = line_cache_find(&thread->cache, stream->batch, index);
    if (known.start)
        buffer_add_span(&thread->printout.results, known);
    else if (!compute_record(thread, index))
        return;
    thread->printout.end++;
    if (thread->printout.results.length > LARGEST_PRINTOUT)
        sequencer_submit(&stream->sequencer, &thread->printout);
}

static bool run_slice(struct stream_thread *thread)
{
    struct stream *stream = thread->stream;
    const size_t first = atomic_fetch_add(&stream->claimed, thread->slice);
    if (first >= stream->size)
        return false;
    const double started = clock_seconds();
    const size_t end = SMALLER(first + thread->slice, stream->size);
    thread->printout.first = thread->printout.end = first;
    lock_share(&stream->memory);
    for (size_t index = first; index < end && !interrupt_happened(); index++)
        run_record(thread, index);
    lock_release(&stream->memory);
    sequencer_submit(&stream->sequencer, &thread->printout);

    const double seconds = clock_seconds() - started;
    if (seconds < seconds_of_slice)
        thread->slice = SMALLER(2 * thread->slice, LARGEST_SLICE);
    else if (seconds > 4 * seconds_of_slice)
        thread->slice = thread->slice / 4 + 1;
    console_progress("line %zu", stream->batch->records[end - 1].line);
    return !interrupt_happened();
}

/* A thread claims its records itself, in slices that it sizes by their time. */
static bool work(void *context, unsigned number, size_t item)
{
    (void)item;
    struct stream *stream = context;
    if (!stream->threads[number])
        stream->threads[number] = thread_new(stream, options_new_solver(stream->options));
    struct stream_thread *thread = stream->threads[number];
    thread->job.file = stream->origin;
    thread->job.picker.layout = stream->layout;
    thread->slice = SMALLER(thread->slice, stream->size / stream->jobs / 4 + 1);
    set_limits(thread, stream->size == 1);
    do {
        if (number == 0 && stream->size > 1)
            start_threads_if_worthwhile(stream);
    } while (run_slice(thread));
    return true;
}

struct stream *stream_open(const struct options *options, const struct task *task,
                           tf24_solver *solver)
{
    struct stream *stream = must_have(malloc(sizeof *stream));
    *stream = (struct stream){
        .options = options,
        .task = task,
        .jobs = (unsigned)options->of[OPTION_JOBS].number,
        .memory = LOCK_INITIALIZER,
        .sequencer = {LOCK_INITIALIZER, task->read_tallies, .context = task->context}};
    stream->threads[0] = thread_new(stream, solver);
    job_print_header(&stream->threads[0]->job);
    return stream;
}

void stream_begin_file(struct stream *stream, const char *name, const struct layout *layout)
{
    stream->origin = name;
    stream->layout = layout;
    key_set_free(&stream->sequencer.causes_said);
}

void stream_end_file(struct stream *stream, struct doubts *doubts)
{
    for (size_t number = 0; number < stream->jobs; number++) {
        if (stream->threads[number]) {
            doubts_add(doubts, &stream->threads[number]->job.doubts);
            line_cache_clear(&stream->threads[number]->cache);
        }
    }
}

void stream_run_batch(struct stream *stream, const struct batch *batch)
{
    stream->batch = batch;
    stream->size = batch->size;
    stream->batch_started = clock_seconds();
    stream->has_threads = false;
    atomic_store(&stream->claimed, 0);
    work(stream, 0, 0);
    parallel_join(&stream->helpers);
    sequencer_reset(&stream->sequencer);
}

struct failures stream_close(struct stream *stream)
{
    struct failures failures = {0};
    tf24_set_progress(stream->threads[0]->job.solver, NULL, NULL);
    for (size_t number = 0; number < stream->jobs; number++) {
        struct stream_thread *thread = stream->threads[number];
        if (!thread)
            continue;
        failures_add(&failures, &thread->failures);
        job_free(&thread->job);
        line_cache_clear(&thread->cache);
        if (number > 0)
            tf24_solver_free(thread->job.solver);
        printout_free(&thread->printout);
        free(thread);
    }
    key_set_free(&stream->sequencer.causes_said);
    free(stream);
    return failures;
}
