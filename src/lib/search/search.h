/* The one search. It works backwards, from a goal to the cards. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "lib/search/state.h"

/* The ways in which the part makes the value, as many as the worker keeps. NULL if there is none,
 * or if the worker has stopped. */
struct form *search_goal(struct worker *worker, struct part *part, mpq_srcptr value);

/* The same, on the main thread, for a part that stands as a whole solution. Helpers may join. */
struct form *search_root(struct search *search, struct part *part, mpq_srcptr value);

/* Adds to the goal the forms whose last step joins the two sides of the split. */
void search_split(struct worker *worker, struct goal *goal, const struct split *split);

#endif
