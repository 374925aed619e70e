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

#include "lib/engine/filters/filters.h"

/* About the work that the filter takes for a root of this size; 0 if it is not for that size. */
uint64_t centroids_work(unsigned size);

/* Marks the parts that are in no solution of the root. It marks none if it has to give up. */
void centroids_rule_out_parts(struct workspace *workspace, struct filters *filters,
                              const struct part *root, mpq_srcptr goal);
