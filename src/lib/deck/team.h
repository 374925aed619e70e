/* Shares out many independent items among threads, each with a solver of its own. */
#ifndef DECK_TEAM_H
#define DECK_TEAM_H

#include "base/crew.h"

typedef tf24_error team_task(void *context, unsigned member, size_t item);

struct team {
    tf24_solver *leader; /* the caller's; it gets the message of any error */
    unsigned size;
    tf24_solver *solvers[TF24_MAX_JOBS];
    double share_done; /* for the leader's progress callback; the caller keeps it up to date */

    team_task *task;
    void *context;
    size_t items;
    atomic_size_t claimed;
    _Atomic tf24_error error;
    struct crew crew;
};

/* team_free must follow, even after an error. Members of a team of big hands would starve if they
 * split the memory, so such a team has one member, which uses the threads inside each search. */
tf24_error team_init(struct team *team, tf24_solver *leader, size_t hand_size);
void team_free(struct team *team);

/* Stops at the first error, and returns it. */
tf24_error team_run(struct team *team, size_t items, team_task *task, void *context);

#endif
