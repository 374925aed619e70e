/* The meetings of centroid.h for six small whole numbers, in exact doubles.
 *
 * With the goal there are seven leaves, so the branches of a centroid have 3, 3 and 1 leaves, or 3,
 * 2 and 2. Two branches combine to a fraction of at most four leaves, which fits in 53 bits. */
#pragma once

#include "lib/engine/filters/shapes.h"

#include <stdatomic.h>

enum { SIX_CARDS = 6, SEVEN_LEAVES = SIX_CARDS + 1 };

static inline bool centroid_six_takes(mpq_srcptr number, bool is_goal)
{
    return SHAPES_ARE_SOUND && rational_is_whole(number) &&
           rational_is_within(number, is_goal ? (1 << 17) - 1 : (1 << 12) - 1);
}

/* The leaves are the cards and then the goal. Sets a flag for each set of leaves that is a branch
 * in a meeting. Returns false if it has to give up. */
bool centroid_six_find_meetings(const double *leaves, atomic_bool *is_in_meeting);
