/* Runs a task over batches of records, on as many threads as pay, and prints in order. */
#pragma once

#include "cli/stream/job.h"

struct stream;

/* The solver serves the calling thread until the stream is closed. */
struct stream *stream_open(const struct options *options, const struct task *task,
                           tf24_solver *solver);

/* Says what messages are to call the file that the next batches come from. */
void stream_begin_file(struct stream *stream, const char *name);

/* Returns when the results are printed. */
void stream_run_batch(struct stream *stream, const struct batch *batch);
struct failures stream_close(struct stream *stream);
