/* Puts a question to each part that may stand as a whole solution, and gathers what is found. */
#pragma once

#include "lib/engine/backward/parallel.h"

struct findings {
    bool solvable;
    size_t count;
    const struct expression **expressions;
};

typedef struct expression *root_searcher(void *context, struct part *part, mpq_srcptr value);

/* For KEEP_FIRST and KEEP_SIMPLEST, and for the other two. */
void roots_find_one(struct parallel *parallel, const struct question *question,
                    struct findings *findings);
void roots_find_all(struct workspace *workspace, root_searcher *search, void *context,
                    struct findings *findings);
