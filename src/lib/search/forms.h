/* Records the steps that the search finds, and keeps those that the question calls for. */
#ifndef SEARCH_FORMS_H
#define SEARCH_FORMS_H

#include "lib/search/state.h"

/* Records that the move joins each form of one list with each of the other to make the goal. */
void forms_record(struct worker *worker, struct goal *goal, enum move move, struct form *as,
                  struct form *bs);

/* Negative if the first is simpler. Different forms of one value never tie. */
int form_compare(const struct form *first, const struct form *second);

/* Makes the goal's value outlive the search for it. */
bool goal_copy_value(struct worker *worker, struct goal *goal);

#endif
