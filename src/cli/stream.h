/* Runs a task over every record of the files, or of standard input, on as many threads as pay. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "cli/job.h"

struct stream_outcome {
    enum status status;
    uint64_t errors;
    uint64_t unknowns;
};

struct stream_outcome stream_run(const struct options *options, const struct task *task,
                                 tf24_solver *solver);

#endif
