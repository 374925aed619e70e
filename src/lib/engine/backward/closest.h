/* The value nearest to a target that the hand cannot make. */
#pragma once

#include "lib/engine/workspace/parts.h"

/* The lower on a tie. NULL if the rules let the hand make nothing, or the search has stopped. */
mpq_srcptr closest_value(struct workspace *workspace, mpq_srcptr target);
