/* What the dealer's threads do with a candidate: judge it, and solve it if it is wanted. */
#pragma once

#include "lib/deck/dealer.h"

/* A pool_task. The context is the dealer, and the item is an index into its batch. */
tf24_error examine_candidate(void *context, unsigned index, size_t item);

/* Returns whether the latest puzzle has been solved in that style. The next ones will be. */
bool recall_solution(tf24_dealer *dealer, tf24_style style, const char **text);
