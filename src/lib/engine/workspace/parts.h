/* A part is a choice of some of the hand's cards. This lists the different parts, and the ways
 * to split each of them in two. */
#pragma once

#include "lib/engine/workspace/workspace.h"

/* An engine keeps what it learns of the parts in an array of its own, by their index. */
struct part {
    unsigned cards; /* a bit for each sorted card; among equal cards, the first ones */
    unsigned size;
    size_t index;
    _Atomic(const struct splits *) splits;
};

/* Side a is never the larger, unless the order of the cards is kept: then it comes first. */
struct split {
    struct part *a;
    struct part *b;
};

struct splits {
    size_t count;
    struct split items[];
};

/* Begins an attempt at the workspace's question. Returns false when memory is short. */
bool parts_create(struct workspace *workspace);

const struct splits *part_find_splits(struct search_context *context, struct part *part);

/* Ordered by the size of side a. NULL when memory is short. */
static inline const struct splits *part_splits(struct search_context *context, struct part *part)
{
    const struct splits *splits = atomic_load_explicit(&part->splits, memory_order_acquire);
    return splits ? splits : part_find_splits(context, part);
}

/* Each number that all the part's cards can be written as, a lone card included. */
void part_visit_numerals(const struct workspace *workspace, const struct part *part,
                         numeral_visitor *visit, void *data);

/* Listing a part costs a factor for each of its cards. Asking it for single values costs that
 * factor for each of the hand's other cards and for half of its own, which is less from two thirds
 * of the hand. */
static inline unsigned parts_largest_worth_listing(unsigned size)
{
    return LARGER((2 * size - 1) / 3, 2);
}

/* A root is a part that a whole solution may use. In by_size, the roots begin at this index. */
static inline size_t parts_first_root(const struct workspace *workspace)
{
    return workspace->plan.rules.subset ? 1 : workspace->part_count - 1;
}

/* In by_size, the index after the last part that has the size of this one. */
static inline size_t parts_end_of_size(const struct workspace *workspace, size_t index)
{
    const unsigned size = workspace->by_size[index]->size;
    while (index < workspace->part_count && workspace->by_size[index]->size == size)
        index++;
    return index;
}

/* A zeroed array with an element for each part. NULL when memory is short. */
static inline void *parts_new_array(struct workspace *workspace, size_t element_size)
{
    return context_allocate_zeros(&workspace->main, workspace->part_count * element_size);
}
