/* A value wanted from a part. It keeps those of the steps found that the question calls for. */
#pragma once

#include "lib/engine/filters/filter.h"

enum { LARGEST_SIMPLIFIED_PART = 5 };

struct settled_goal {
    struct trie_node node;
    mpq_srcptr value;
    struct expression *expressions;
};

struct goal {
    struct part *part;
    mpq_srcptr value;
    bool value_is_copied;
    double size; /* of the value, once it has an expression */
    struct lazy_residue residue;
    struct expression *expressions;
    trie runs;
    uint64_t branch;
};

/* Records that the move joins each expression of one list with each of the other to make it. */
void goal_record(struct thread *thread, struct goal *goal, enum move move, struct expression *as,
                 struct expression *bs);

/* The same for any operator. For one with a single operand, `bs` is NULL. */
void goal_record_step(struct thread *thread, struct goal *goal, const struct op *op, bool b_first,
                      struct expression *as, struct expression *bs);

/* These keep what has been found for a part's value, and give it back. */
void goal_remember(struct thread *thread, struct goal *goal, uint64_t hash);
bool goal_recall(struct goal *goal, uint64_t hash);

/* Makes the goal's value outlive the search for it. */
bool goal_copy_value(struct thread *thread, struct goal *goal);
