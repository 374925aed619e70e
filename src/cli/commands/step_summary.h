/* The part of a summary that says where the steps of the replies go wrong. */
#pragma once

#include "cli/commands/tally.h"

/* The first is for JSON, and the second for text. */
void step_summary_add_fields(struct result *report, const struct group *group);
void step_summary_add_tables(struct result *report, const struct tally *tally);
