/* What an engine has found for a question. It lasts until the workspace is released. */
#pragma once

#include "lib/engine/workspace/parts.h"

struct findings {
    bool solvable; /* if false, the expression, if there is one, makes the nearest value */
    size_t count;
    const struct expression **expressions;
};

/* Returns the list of expressions by which a root makes the target. */
typedef struct expression *root_searcher(void *data, struct part *root, mpq_srcptr target);

/* The expression may be NULL, for none. */
void findings_set_one(struct workspace *workspace, const struct expression *expression,
                      struct findings *findings);

/* Searches every root, and keeps every solution or the simplest of each distinct kind. */
void findings_gather(struct workspace *workspace, root_searcher *search, void *data,
                     struct findings *findings);
