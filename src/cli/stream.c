#include "cli/stream.h"

#include "base/basics.h"
#include "base/crew.h"
#include "cli/console.h"
#include "cli/interrupt.h"
#include "cli/sequencer.h"

#include <stdlib.h>

enum { LARGEST_SLICE = 1024, RECORDS_WORTH_THREADS = 512, LARGEST_PIECE = 1 << 20 };

static const double seconds_of_slice = 100e-6;
static const double seconds_worth_threads = 500e-6;

struct desk {
    struct stream *stream;
    struct job job;
    struct piece piece;
    size_t slice;
    uint64_t errors;
    uint64_t unknowns;
};

struct stream {
    const struct options *options;
    const struct task *task;
    const struct batch *batch;
    const char *origin;
    size_t size; /* of the batch */
    atomic_size_t claimed;
    double batch_started;
    bool has_crew;
    pthread_rwlock_t memory; /* held for writing by a hand that needs all of it */
    struct sequencer sequencer;
    struct crew crew;
    struct desk *desks[TF24_MAX_JOBS];
};

static void work(void *context, unsigned member);

/* Only the main thread calls this. */
static void start_crew_if_worthwhile(struct stream *stream)
{
    const size_t claimed = atomic_load(&stream->claimed);
    const size_t unclaimed = stream->size - SMALLER(claimed, stream->size);
    if (stream->has_crew || unclaimed == 0 ||
        (unclaimed < RECORDS_WORTH_THREADS &&
         clock_seconds() - stream->batch_started < seconds_worth_threads))
        return;
    stream->has_crew = true;
    crew_start(&stream->crew, (unsigned)SMALLER(stream->options->jobs - 1, unclaimed), work,
               stream);
}

/* Called during a slow hand, which must not hold up the results before it. */
static bool look_up_from_work(void *context, double share)
{
    struct desk *desk = context;
    struct stream *stream = desk->stream;
    sequencer_submit(&stream->sequencer, &desk->piece);
    if (desk == stream->desks[0])
        start_crew_if_worthwhile(stream);
    console_progress("line %zu, about %.0f%% of its search", desk->job.line, 100 * share);
    return !interrupt_happened();
}

static struct desk *desk_new(struct stream *stream, tf24_solver *solver)
{
    struct desk *desk = must_have(calloc(1, sizeof *desk));
    desk->stream = stream;
    desk->slice = 1;
    job_init(&desk->job, stream->options, stream->task, solver);
    tf24_set_progress(solver, look_up_from_work, desk);
    return desk;
}

/* A hand that is alone has all the threads and all the memory. */
static void set_limits(struct desk *desk, bool is_alone)
{
    const struct options *options = desk->stream->options;
    tf24_set_option(desk->job.solver, TF24_OPTION_JOBS, is_alone ? options->jobs : 1);
    tf24_set_option(desk->job.solver, TF24_OPTION_MEMORY,
                    is_alone ? options->memory : LARGER(options->memory / options->jobs, 1));
}

/* So that a result does not depend on the number of threads. */
static tf24_error retry_alone(struct desk *desk, size_t index)
{
    struct stream *stream = desk->stream;
    pthread_rwlock_unlock(&stream->memory);
    pthread_rwlock_wrlock(&stream->memory);
    set_limits(desk, true);
    const tf24_error error = job_run_record(&desk->job, stream->batch, index);
    set_limits(desk, false);
    pthread_rwlock_unlock(&stream->memory);
    pthread_rwlock_rdlock(&stream->memory);
    return error;
}

static void run_record(struct desk *desk, size_t index)
{
    struct stream *stream = desk->stream;
    struct job *job = &desk->job;
    tf24_error error = job_run_record(job, stream->batch, index);
    if (error == TF24_ERROR_MEMORY && stream->size > 1 && stream->options->jobs > 1)
        error = retry_alone(desk, index);
    if (error == TF24_ERROR_CANCELLED)
        return;
    if (error) {
        ++*(status_of_failure(error) == STATUS_UNKNOWN ? &desk->unknowns : &desk->errors);
        buffer_add_text(&desk->piece.complaints, must_have_text(&job->complaint));
    }
    buffer_add(&desk->piece.results, buffer_text(&job->result), job->result.length);
    desk->piece.end++;
    if (desk->piece.results.length > LARGEST_PIECE)
        sequencer_submit(&stream->sequencer, &desk->piece);
}

static bool run_slice(struct desk *desk)
{
    struct stream *stream = desk->stream;
    const size_t first = atomic_fetch_add(&stream->claimed, desk->slice);
    if (first >= stream->size)
        return false;
    const double started = clock_seconds();
    const size_t end = SMALLER(first + desk->slice, stream->size);
    desk->piece.first = desk->piece.end = first;
    pthread_rwlock_rdlock(&stream->memory);
    for (size_t index = first; index < end && !interrupt_happened(); index++)
        run_record(desk, index);
    pthread_rwlock_unlock(&stream->memory);
    sequencer_submit(&stream->sequencer, &desk->piece);

    const double seconds = clock_seconds() - started;
    if (seconds < seconds_of_slice)
        desk->slice = SMALLER(2 * desk->slice, LARGEST_SLICE);
    else if (seconds > 4 * seconds_of_slice)
        desk->slice = desk->slice / 4 + 1;
    console_progress("line %zu", desk->job.line);
    return !interrupt_happened();
}

static void work(void *context, unsigned member)
{
    struct stream *stream = context;
    if (!stream->desks[member])
        stream->desks[member] = desk_new(stream, options_new_solver(stream->options));
    struct desk *desk = stream->desks[member];
    desk->job.file = stream->origin;
    desk->slice = SMALLER(desk->slice, stream->size / stream->options->jobs / 4 + 1);
    set_limits(desk, stream->size == 1);
    do {
        if (member == 0 && stream->size > 1)
            start_crew_if_worthwhile(stream);
    } while (run_slice(desk));
}

struct stream *stream_open(const struct options *options, const struct task *task,
                           tf24_solver *solver)
{
    struct stream *stream = must_have(malloc(sizeof *stream));
    *stream = (struct stream){.options = options,
                              .task = task,
                              .memory = PTHREAD_RWLOCK_INITIALIZER,
                              .sequencer.lock = PTHREAD_MUTEX_INITIALIZER};
    stream->desks[0] = desk_new(stream, solver);
    return stream;
}

void stream_run_batch(struct stream *stream, const struct batch *batch, const char *origin)
{
    must_have_text(&batch->records);
    must_have_text(&batch->texts);
    stream->batch = batch;
    stream->origin = origin;
    stream->size = batch_size(batch);
    stream->batch_started = clock_seconds();
    stream->has_crew = false;
    atomic_store(&stream->claimed, 0);
    work(stream, 0);
    crew_join(&stream->crew);
    sequencer_reset(&stream->sequencer);
}

struct stream_outcome stream_close(struct stream *stream)
{
    struct stream_outcome outcome = {0};
    tf24_set_progress(stream->desks[0]->job.solver, NULL, NULL);
    for (size_t member = 0; member < TF24_MAX_JOBS && stream->desks[member]; member++) {
        struct desk *desk = stream->desks[member];
        outcome.errors += desk->errors;
        outcome.unknowns += desk->unknowns;
        job_free(&desk->job);
        if (member > 0)
            tf24_solver_free(desk->job.solver);
        piece_free(&desk->piece);
        free(desk);
    }
    free(stream);
    if (outcome.errors > 0)
        outcome.status = STATUS_ERROR;
    else if (outcome.unknowns > 0)
        outcome.status = STATUS_UNKNOWN;
    return outcome;
}
