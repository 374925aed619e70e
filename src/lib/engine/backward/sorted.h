/* All that a part can make, in rising order. */
#pragma once

#include "lib/engine/workspace/parts.h"
#include "lib/game/value.h"

struct sorted_values {
    size_t count;
    double *estimates; /* these never fall; they mean nothing unless the plan uses intervals */
    struct value items[];
};

enum { BYTES_TO_SORT_VALUE = 96 };

/* `lists` is indexed as the parts are, and has the sides of all the part's splits already.
 * NULL if the thread has stopped. */
const struct sorted_values *sorted_values_build(struct thread *thread, struct part *part,
                                                const struct sorted_values *const *lists);

/* The first index whose estimate is not below the given one. */
static inline size_t sorted_values_place(const struct sorted_values *sorted, double estimate)
{
    size_t first = 0;
    for (size_t count = sorted->count; count > 1; count -= count / 2)
        first += sorted->estimates[first + count / 2 - 1] < estimate ? count / 2 : 0;
    return first + (sorted->count > 0 && sorted->estimates[first] < estimate);
}
