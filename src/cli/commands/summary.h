/* Prints the accuracy of the answers, pass@k, and the same for each group, on standard error. */
#pragma once

#include "cli/commands/tally.h"

void summary_print(struct tally *tally, const struct failures *failures, bool is_json);
