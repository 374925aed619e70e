/* A range of whole numbers that includes both its ends, or no range. */
#pragma once

#include "base/rational.h"

#include <stdbool.h>
#include <stdint.h>

struct range {
    bool is_set;
    int32_t first;
    int32_t last;
};

/* Without a range there is one choice, such as the usual target. */
static inline uint64_t range_length(struct range range)
{
    return range.is_set ? (uint64_t)((int64_t)range.last - range.first) + 1 : 1;
}

static inline int32_t range_at(struct range range, uint64_t index)
{
    return (int32_t)(range.first + (int64_t)index);
}

/* Whether the number is whole and within the range, which must be set. */
static inline bool range_holds(struct range range, mpq_srcptr number)
{
    int64_t word = 0;
    return rational_to_word(&word, number, INT64_MAX) && word >= range.first && word <= range.last;
}
