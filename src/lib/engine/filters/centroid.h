/* The filter for big hands with few solutions or none: which parts can be in one at all.
 *
 * Take the goal as one more leaf. A solution is then a tree with no root, and at each of its nodes
 * three values meet, any two of which combine to the third, up to sign. One node, the centroid, has
 * no branch with more than half the leaves. So it is enough to know what sets of that size can
 * make, and to see for each way of cutting the leaves in three whether the three sets meet. The
 * work is done modulo the prime, always pairing the two smallest sets.
 *
 * Residues follow a step faithfully unless both operands are zero or infinite. The key 0 stands for
 * both of those, and the filter gives up if two sets of leaves that do not overlap both hold it. */
#pragma once

#include "lib/engine/workspace/parts.h"

struct centroids;

/* About the work that it takes for a part of this size; 0 if it is not for that size. */
uint64_t centroids_work(unsigned size);

/* NULL if memory does not allow it. Otherwise centroids_finish must follow. */
struct centroids *centroids_new(struct thread *thread, const struct part *root, mpq_srcptr goal);

/* Goes on to the next stage, and gives the number of its items; 0 when there is no more to do. */
size_t centroids_next_stage(struct centroids *centroids);

/* Threads may share out a stage's items. */
void centroids_work_on(void *context, struct thread *thread, size_t item);

/* Marks the parts that are in no solution, if it has not given up, and frees its tables. */
void centroids_finish(struct centroids *centroids, struct workspace *workspace);

/* It tries all of arithmetic, so stricter rules only make it pass more than it need. */
static inline bool centroids_are_sound_for(const struct rules *rules)
{
    return rules_are_arithmetic(rules);
}
