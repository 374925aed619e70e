/* All that a part can make, in rising order. Threads share these lists. */
#pragma once

#include "lib/engine/values/enumerate.h"

struct sorted_values {
    size_t count;
    const struct value *items;
    double estimates[]; /* in rising order, and set only if the plan uses intervals */
};

struct sorted_part {
    _Atomic(const struct sorted_values *) list;
    atomic_bool is_claimed;
    atomic_bool is_too_big; /* for the memory that is left */
};

/* The sets are sorted in place, so they cannot be shared with the search. */
struct sorted_lists {
    struct value_cache values;
    struct sorted_part *parts;
    size_t bytes_of_value;
    unsigned largest_listed;
};

bool sorted_lists_init(struct sorted_lists *lists, struct workspace *workspace);

/* NULL if the search has stopped or, unless the list is needed, if the part is better searched. */
const struct sorted_values *sorted_list(struct search_context *context, struct sorted_lists *lists,
                                        struct part *part, bool is_needed);

/* The first index whose estimate is not below the given one, which must not be above them all. */
static inline size_t sorted_values_place(const struct sorted_values *sorted, double estimate)
{
    size_t first = 0;
    for (size_t count = sorted->count; count > 1; count -= count / 2)
        first += sorted->estimates[first + count / 2 - 1] < estimate ? count / 2 : 0;
    return first;
}
