/* Picks the moves that are worth an exact try, by the sieve or by a residue table. */
#pragma once

#include "lib/engine/filters/residue_table.h"

/* A goal's residue is worked out only if a table needs it. */
struct filtered_goal {
    mpq_srcptr value;
    bool has_residue;
    struct residue residue;
};

/* Advances the index to the next of side a's values that has such moves, and returns the moves.
 * Returns 0 when there is no such value, or the search has stopped. */
unsigned filter_next(struct search_context *context, struct filters *filters,
                     struct filtered_goal *goal, const struct split *split, size_t *index);
