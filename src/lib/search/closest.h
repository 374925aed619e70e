/* The value nearest to a target that the hand cannot make. */
#ifndef SEARCH_CLOSEST_H
#define SEARCH_CLOSEST_H

#include "lib/search/state.h"

/* The lower on a tie. Returns false if the rules let the hand make nothing, or the search stops. */
bool closest_value(mpq_ptr nearest, struct search *search, mpq_srcptr target);

#endif
