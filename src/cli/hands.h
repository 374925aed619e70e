/* Runs a task on the hand in the arguments, or else on every record of the files or of stdin. */
#ifndef CLI_HANDS_H
#define CLI_HANDS_H

#include "cli/stream.h"

struct stream_outcome hands_run(const struct options *options, const struct task *task,
                                tf24_solver *solver);

#endif
