/* The value nearest to a target that four small positive numbers make, which the search then only
 * has to find. The leaves are those of shapes.h.
 *
 * It tries every expression in exact doubles. Denominators are at most 2^24, so two different
 * distances differ by 2^-48 or more, and those below 16 still differ when they are rounded. */
#pragma once

#include "lib/engine/filters/shapes.h"

/* Of two values that are equally near, this gives the lower. Returns a bit for each pair or triple
 * of cards that can be in a way to it, or 0 if nothing is within 16. */
unsigned nearest_four_find(const float *leaves, mpq_ptr nearest);
