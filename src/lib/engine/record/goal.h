/* A goal is a value that is wanted from a part. The engines record each step that makes it here,
 * and the goal keeps as many of the expressions as the question calls for. */
#pragma once

#include "lib/engine/record/families.h"
#include "lib/engine/workspace/parts.h"

/* Above this size, the first solution that is found will do. */
enum { LARGEST_SIMPLIFIED_PART = 5 };

struct goal {
    struct part *part;
    mpq_srcptr value;
    struct expression *expressions; /* a list */
    uint64_t branch;                /* where the search is, which breaks ties between expressions */
    bool is_root;                   /* so the canonical forms of its expressions will be needed */
    bool value_is_copied;
    double size;              /* of the value, once it has an expression */
    struct families families; /* of the expressions, when distinct ones are kept */
};

/* A goal whose search is complete, in the part's trie of them. */
struct settled_goal {
    struct trie_node node;
    mpq_srcptr value;
    struct expression *expressions;
};

/* Records that the move makes the goal from each expression of one list and each of the other.
 * Under KEEP_EVERY, one step on the heads of the two lists stands for all of those. */
void goal_record(struct search_context *context, struct goal *goal, enum move move,
                 struct expression *as, struct expression *bs);

/* The same for any operator. For one with a single operand, `bs` is NULL. */
void goal_record_step(struct search_context *context, struct goal *goal, const struct op *op,
                      bool b_first, struct expression *as, struct expression *bs);

/* The expression of one move, whose result is `value`. NULL if the search has stopped. */
struct expression *expression_of_move(struct search_context *context, mpq_srcptr value,
                                      enum move move, struct expression *a, struct expression *b);

/* Store the goal's expressions under the hash of its value, and get them back if they are there. */
void goal_remember(struct search_context *context, struct goal *goal, trie *settled, uint64_t hash);
bool goal_recall(struct goal *goal, trie *settled, uint64_t hash);

/* Makes the goal's value outlive the search for it. */
bool goal_copy_value(struct search_context *context, struct goal *goal);

static inline bool goal_is_finished(const struct search_context *context, const struct goal *goal)
{
    return context->error || (goal->expressions && context->keep == KEEP_FIRST);
}
