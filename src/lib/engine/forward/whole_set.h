/* The whole numbers, up to a ceiling, that one step makes from two sorted lists. */
#pragma once

#include "lib/game/rules.h"

struct word_list {
    size_t count;
    uint32_t items[];
};

struct whole_set {
    const struct rules *rules;
    uint32_t floor; /* values below it count as seen */
    uint32_t ceiling;
    uint32_t *seen;      /* a bit for each value */
    struct buffer found; /* the same, as words */
};

/* Prepares for ceilings up to the given one. whole_set_free must follow, even after a failure. */
bool whole_set_init(struct whole_set *set, const struct rules *rules, uint32_t highest_ceiling);
void whole_set_free(struct whole_set *set);

/* Forgets what was found, and the floor. */
void whole_set_restart(struct whole_set *set, uint32_t ceiling);

/* Comes before anything is entered. */
void whole_set_raise_floor(struct whole_set *set, uint32_t floor);

/* Enters a value that is known to be in reach, if it is new and wanted. */
void whole_set_enter(struct whole_set *set, uint32_t value);

void whole_set_combine(struct whole_set *set, const struct word_list *as,
                       const struct word_list *bs);

/* What was found, sorted. NULL when memory is short. */
const struct word_list *whole_set_list(struct whole_set *set, struct arena *arena);

static inline bool whole_set_has(const struct whole_set *set, uint32_t value)
{
    return set->seen[value / 32] >> value % 32 & 1;
}
