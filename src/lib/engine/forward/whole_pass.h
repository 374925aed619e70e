/* A cheap pass that finds most of the targets that a big hand can make: those that need only whole
 * steps, not negative and not far above the range. What it misses may still be in reach. */
#pragma once

#include "lib/engine/workspace/workspace.h"
#include "lib/game/range.h"

/* For plain arithmetic on whole cards that are not negative. */
bool whole_pass_is_sound_for(const struct rules *rules, const struct question *question,
                             struct range range);

/* Sets the flag of each target that the pass finds. If there is an error, it is left in the
 * workspace's main context. */
void whole_pass(struct workspace *workspace, struct range range, bool *reached);
