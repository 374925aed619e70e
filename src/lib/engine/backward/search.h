/* The one search. It works backwards, from a goal to the cards. */
#pragma once

#include "lib/engine/backward/goal.h"

/* The ways in which the part makes the value, as many as the thread keeps. NULL if there is none,
 * or if the thread has stopped. */
struct expression *search_goal(struct thread *thread, struct part *part, mpq_srcptr value);

/* Adds to the goal the expressions whose last step joins the two sides of one split. */
void search_split(struct thread *thread, struct goal *goal, const struct splits *splits,
                  size_t index);
