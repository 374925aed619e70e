/* The whole numbers, up to a ceiling, that one step makes from two sorted lists. */
#pragma once

#include "lib/game/rules.h"

struct word_list {
    size_t count;
    uint32_t items[];
};

struct whole_set {
    const struct rules *rules;
    uint32_t ceiling;
    bool *seen; /* by value; the entry after the ceiling stays set, for results that do not count */
    uint32_t *found;
    size_t count;
    mpq_t result;
};

/* Prepares for ceilings up to the given one. whole_set_free must follow, even after a failure. */
bool whole_set_init(struct whole_set *set, const struct rules *rules, uint32_t highest_ceiling);
void whole_set_free(struct whole_set *set);

/* Forgets what was found. */
void whole_set_restart(struct whole_set *set, uint32_t ceiling);

/* Enters a value that is known to be in reach, if it is new and not above the ceiling. */
void whole_set_enter(struct whole_set *set, uint32_t value);

void whole_set_combine(struct whole_set *set, const struct word_list *as,
                       const struct word_list *bs);

/* Fills a list that has room for all that was found. */
void whole_set_sort(struct word_list *list, const struct whole_set *set);
