/* The way in to the search: sets it up for a hand, asks, and clears away. */
#ifndef SEARCH_QUESTION_H
#define SEARCH_QUESTION_H

#include "lib/search/state.h"

struct question {
    const mpq_srcptr *cards; /* sorted */
    size_t size;
    mpq_srcptr target;
    enum keep keep;
    bool closest; /* if the target is out of reach, give a form of the nearest value */
};

/* A card's form has that card's index in the question as its branch. */
struct findings {
    bool solvable;
    size_t count; /* at most one, for KEEP_FIRST and KEEP_SIMPLEST */
    const struct form **forms;
};

void search_init(struct search *search, const struct settings *settings);
void search_free(struct search *search);

/* The findings last until search_release, which must follow even after an error. */
tf24_error search_ask(struct search *search, const struct question *question,
                      struct findings *findings);
void search_release(struct search *search);

#endif
