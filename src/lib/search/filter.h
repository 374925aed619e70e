/* Which moves are worth an exact try. A filter may pass too many, never too few. */
#ifndef SEARCH_FILTER_H
#define SEARCH_FILTER_H

#include "lib/search/state.h"

/* Advances the index to the next value of side a that has such moves, and returns them.
 * Returns 0 when there is none, or the worker has stopped. */
unsigned filter_next(struct worker *worker, struct goal *goal, const struct split *split,
                     const struct values *as, size_t *index);

#endif
