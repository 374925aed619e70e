/* Runs a task over batches of records, on as many threads as pay, and prints in order. */
#pragma once

#include "cli/stream/job.h"

struct stream;

/* The solver serves the calling thread until the stream is closed. */
struct stream *stream_open(const struct options *options, const struct task *task,
                           tf24_solver *solver);

/* Call these round the batches of each file. The second adds the threads' counts to the doubts. */
void stream_begin_file(struct stream *stream, const char *name, const struct layout *layout);
void stream_end_file(struct stream *stream, struct doubts *doubts);

/* Returns when the results are printed. */
void stream_run_batch(struct stream *stream, const struct batch *batch);
struct failures stream_close(struct stream *stream);
