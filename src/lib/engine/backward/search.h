/* The backtracking core. It works backwards, from a goal to the cards. */
#pragma once

#include "lib/engine/backward/shortcuts.h"

/* The ways in which the part makes the value, as many as the context keeps. NULL if there is none,
 * or if the search has stopped. */
struct expression *search_goal(struct search_context *context, struct part *part, mpq_srcptr value);

/* Records the ways to make the frame's goal whose last step joins the two sides of one split. */
void search_split(struct search_context *context, struct frame *frame, const struct split *split);
