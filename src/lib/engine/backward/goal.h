/* A value wanted from a part. It keeps those of the steps found that the question calls for. */
#pragma once

#include "lib/engine/filters/filter.h"

struct goal {
    struct part *part;
    mpq_srcptr value;
    bool value_is_copied;
    struct lazy_residue residue;
    struct expression *expressions;
    trie runs;
    uint64_t branch;
};

/* Records that the move joins each expression of one list with each of the other to make it. */
void goal_record(struct thread *thread, struct goal *goal, enum move move, struct expression *as,
                 struct expression *bs);

/* Makes the goal's value outlive the search for it. */
bool goal_copy_value(struct thread *thread, struct goal *goal);
