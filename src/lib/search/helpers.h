/* Threads for one big hand. They take the splits of the root goal from the far end, and publish
 * only tables and goals that they have proved impossible. The main thread alone produces forms,
 * in its usual order, so timing cannot change an answer. */
#ifndef SEARCH_HELPERS_H
#define SEARCH_HELPERS_H

#include "lib/search/state.h"

/* Does nothing if they are at work already, or there is nothing for them to do. */
void helpers_start(struct search *search);
void helpers_dismiss(struct search *search);

/* What they published lives in their arenas, so this waits for the end of the search. */
void helpers_free(struct search *search);

#endif
