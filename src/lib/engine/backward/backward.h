/* The backward engine: sets the search up for a question, and puts it to each root. */
#pragma once

#include "lib/engine/record/findings.h"

/* Any error is left in the workspace's main context. */
void backward_ask(struct workspace *workspace, struct findings *findings);
