/* Runs a task on the hand in the arguments, or else on every record of the files or of stdin. */
#pragma once

#include "cli/stream/stream.h"

/* Gives the failures of the files, unless that is NULL. */
enum status hands_run(const struct options *options, const struct task *task, tf24_solver *solver,
                      struct failures *failures);
