/* Two solutions are the same if they have the same canonical form. tf24-rules(7) gives the rule. */
#pragma once

#include "lib/engine/distinct/run.h"

bool run_of_step(struct search_context *context, struct run *run, const struct expression *step);
bool run_equal(const struct run *first, const struct run *second);
const struct run *run_copy(struct search_context *context, const struct run *run);

/* NULL if the search has stopped. */
struct canonical *canonical_of(struct search_context *context, struct expression *expression);
