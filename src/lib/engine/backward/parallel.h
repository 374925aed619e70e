/* Searches one root, with helper threads and the centroid filter if it is big.
 *
 * The helpers take the root's splits from the far end. When one solution is wanted, they publish
 * only tables and failed goals, and the main thread finds the solution in its usual order. When the
 * distinct solutions are wanted they list theirs too, and the simplest of each kind is the same
 * whoever finds it. So timing cannot change an answer. */
#pragma once

#include "lib/engine/record/findings.h"

/* As search_goal on the main thread. The data is the workspace. */
root_searcher parallel_search;
