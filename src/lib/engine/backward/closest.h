/* The value nearest to a target that the hand cannot make. */
#pragma once

#include "lib/engine/workspace/parts.h"

/* The lower on a tie. Returns false if the rules let the hand make nothing, or the search stops. */
bool closest_value(mpq_ptr nearest, struct workspace *workspace, mpq_srcptr target);
