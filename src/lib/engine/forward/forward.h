/* The forward engine, which plays every game. */
#pragma once

#include "lib/engine/record/findings.h"

/* Leaves any error in the workspace's main context. */
void forward_ask(struct workspace *workspace, struct findings *findings);
