/* Runs a task over batches of records, on as many threads as pay, and prints in order. */
#pragma once

#include "cli/stream/job.h"

struct stream_outcome {
    enum status status;
    uint64_t errors;
    uint64_t unknowns;
};

struct stream;

/* The solver serves the calling thread until the stream is closed. */
struct stream *stream_open(const struct options *options, const struct task *task,
                           tf24_solver *solver);

/* Returns when the results are printed. The origin is what messages call the records' file. */
void stream_run_batch(struct stream *stream, const struct batch *batch, const char *origin);
struct stream_outcome stream_close(struct stream *stream);
