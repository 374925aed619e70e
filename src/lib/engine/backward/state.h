/* What the threads of the backward search share while they work on one question. */
#pragma once

#include "lib/engine/filters/filters.h"
#include "lib/engine/record/goal.h"

struct searched_part {
    trie settled_goals;
    struct expression *any_nonzero;
};

struct search_state {
    struct searched_part *parts;
    struct filters filters;

    /* The root that the helpers are searching too, and its goal. */
    struct part *root;
    mpq_srcptr root_value;
    bool has_no_solution;       /* under any rules, as the centroids have shown */
    atomic_bool *splits_listed; /* by the helpers; NULL unless they share a list of solutions */
    struct goal *helper_goals;  /* one for each helper, with the solutions that it has listed */
};
