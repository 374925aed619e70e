/* The forward engine from outside. It plays every game, and lists all that a hand can make. */
#pragma once

#include "lib/engine/backward/roots.h"
#include "lib/game/supply.h"

/* Returns whether to go on. The expression lasts for the call. */
typedef bool reach_visitor(void *context, const struct expression *expression);

/* forward_release must follow each of these, even after an error. */
tf24_error forward_ask(struct workspace *workspace, const struct question *question,
                       const struct plan *plan, struct findings *findings);
tf24_error forward_reach(struct workspace *workspace, const struct question *question,
                         const struct plan *plan, struct range range, reach_visitor *visit,
                         void *context);
void forward_release(struct workspace *workspace);
