/* Which moves are worth an exact try. A filter may pass too many, never too few. */
#pragma once

#include "lib/engine/filters/residue_table.h"

/* A goal's residue is worked out only if a table needs it. */
struct lazy_residue {
    bool is_known;
    struct residue residue;
};

/* Advances the index to the next value of side a that has such moves, and returns them.
 * Returns 0 when there is none, or the thread has stopped. */
unsigned filter_next(struct thread *thread, mpq_srcptr goal, struct lazy_residue *lazy,
                     const struct split *split, size_t *index);
