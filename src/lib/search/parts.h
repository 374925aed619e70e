/* The sub-multisets of a hand, and the ways to cut each in two. */
#ifndef SEARCH_PARTS_H
#define SEARCH_PARTS_H

#include "lib/search/state.h"

/* Lays out the parts of the search's sorted cards. */
bool parts_create(struct search *search);

/* Ordered by the size of side a. NULL if the worker has stopped. */
const struct splits *part_splits(struct worker *worker, struct part *part);

/* Where in by_size the parts begin that may stand as a whole solution. */
static inline size_t parts_first_root(const struct search *search)
{
    return search->rules.subset ? 1 : search->part_count - 1;
}

/* Removes the first card from a non-empty set, and gives its index. */
static inline unsigned cards_take(unsigned *cards)
{
    const unsigned index = (unsigned)__builtin_ctz(*cards);
    *cards &= *cards - 1;
    return index;
}

#endif
