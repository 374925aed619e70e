/* All that a hand can make. These leave any error in the workspace's main context. */
#pragma once

#include "lib/engine/workspace/workspace.h"
#include "lib/game/range.h"

/* Returns whether to go on. The expression lasts for the call. */
typedef bool reach_visitor(void *data, const struct expression *expression);

/* Each value in rising order or, if the range is set, each of its whole numbers. */
void reach_list(struct workspace *workspace, struct range range, reach_visitor *visit, void *data);

/* How many those are. If there is an array for the range, it sets their flags there instead. */
uint64_t reach_count(struct workspace *workspace, struct range range, bool *reached);
