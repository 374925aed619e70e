/* The whole numbers, up to a ceiling, that one step makes from two sorted lists. */
#ifndef DECK_REACH_H
#define DECK_REACH_H

#include "lib/rules.h"

struct word_list {
    size_t count;
    uint32_t items[];
};

struct reach {
    const struct rules *rules;
    uint32_t ceiling;
    bool *seen; /* by value; the entry after the ceiling stays set, for results that do not count */
    uint32_t *found;
    size_t count;
    mpq_t result;
};

/* Prepares for ceilings up to the given one. reach_free must follow, even after a failure. */
bool reach_init(struct reach *reach, const struct rules *rules, uint32_t highest_ceiling);
void reach_free(struct reach *reach);

/* Forgets what was found. */
void reach_restart(struct reach *reach, uint32_t ceiling);

/* Enters a value that is known to be in reach, if it is new and not above the ceiling. */
void reach_enter(struct reach *reach, uint32_t value);

void reach_combine(struct reach *reach, const struct word_list *as, const struct word_list *bs);

/* Fills a list that has room for all that was found. */
void reach_sort(struct word_list *list, const struct reach *reach);

#endif
