/* The other factor of a product that is zero already: it may be anything that is defined. */
#pragma once

#include "lib/engine/workspace/parts.h"

/* An expression of the part that is not zero, or NULL. One is enough, as such a factor is padding;
 * unless any expression will do, it is the simplest. */
struct expression *any_nonzero_expression(struct search_context *context, struct part *part);
