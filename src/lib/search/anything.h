/* The other factor of a product that is zero already: it may be anything that is defined. */
#ifndef SEARCH_ANYTHING_H
#define SEARCH_ANYTHING_H

#include "lib/search/state.h"

/* A form of the part that is not zero, or NULL. One is enough, as such a factor is padding;
 * unless any form will do, it is the simplest. */
struct form *anything_nonzero(struct worker *worker, struct part *part);

#endif
