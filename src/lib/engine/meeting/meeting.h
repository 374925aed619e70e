/* The engine that plays every game. It lists the small parts, and works back to them from a goal.
 */
#pragma once

#include "lib/engine/record/findings.h"

/* Leaves any error in the workspace's main context. */
void meeting_ask(struct workspace *workspace, struct findings *findings);
