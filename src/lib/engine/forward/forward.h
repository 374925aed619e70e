/* The forward engine. It plays every game, and lists all that a hand can make. */
#pragma once

#include "lib/engine/record/findings.h"
#include "lib/game/range.h"

/* Returns whether to go on. The expression lasts for the call. */
typedef bool reach_visitor(void *data, const struct expression *expression);

/* These leave any error in the workspace's main context. */
void forward_ask(struct workspace *workspace, struct findings *findings);
void forward_reach(struct workspace *workspace, struct range range, reach_visitor *visit,
                   void *data);
