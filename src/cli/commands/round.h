/* How far a player has come with a hand: the steps taken, and the numbers that they leave. */
#pragma once

#include "cli/options/options.h"

enum { MOST_TURNS = 64 };

enum taking { TAKEN, TAKEN_NOTHING, TAKING_REFUSED };

struct progress {
    tf24_solver *dealt;
    tf24_solver *solver; /* whose hand is the numbers on the table */
    size_t depth;
    struct buffer steps;        /* a line each */
    size_t lengths[MOST_TURNS]; /* of the steps, at each depth */
    struct buffer refusal;
    enum taking taking;
    tf24_error error;
};

void progress_open(struct progress *progress, const struct options *options, tf24_solver *dealt);
void progress_close(struct progress *progress);
void progress_restart(struct progress *progress);

/* Takes all the steps of the text, or else none. They count as one for progress_undo. */
enum taking progress_take(struct progress *progress, struct span text);
void progress_undo(struct progress *progress);
