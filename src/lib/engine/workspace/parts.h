/* The sub-multisets of a hand, and the ways to cut each in two. */
#pragma once

#include "lib/engine/workspace/workspace.h"

/* What a part learns is published once and never changed. */
struct part {
    unsigned cards; /* a bit for each sorted card; among equal cards, the first ones */
    unsigned size;
    _Atomic(const struct splits *) splits;
    _Atomic(const struct values *) values;

    /* For the filters. */
    _Atomic(mpq_srcptr) height;
    _Atomic(const struct residue *) residues; /* of the values */
    _Atomic(const struct residue_table *) table;
    _Atomic uint64_t rent;       /* work spent here that a table would have saved */
    _Atomic uint64_t next_offer; /* the rent at which to consider a table again */
    atomic_bool table_claimed;
    bool is_barren; /* in no solution of the present root */

    /* For the search. */
    atomic_bool *splits_listed; /* by other threads, while this is the root that they share */
    trie goals;                 /* those already settled */
    struct expression *nonzero;
    struct value_set *set; /* for the forward engine */
};

/* A part cut in two. Side a is never the larger, unless the order is kept: then it comes first. */
struct split {
    struct part *a;
    struct part *b;
};

struct splits {
    size_t count;
    struct split items[];
};

/* Sets the workspace, which has its plan, up for the question. */
bool parts_create(struct workspace *workspace, const struct question *question);

/* Ordered by the size of side a. NULL if the thread has stopped. */
const struct splits *part_splits(struct thread *thread, struct part *part);

/* Where in by_size the parts begin that may stand as a whole solution. */
static inline size_t parts_first_root(const struct workspace *workspace)
{
    return workspace->plan.rules.subset ? 1 : workspace->part_count - 1;
}
