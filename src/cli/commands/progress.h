/* How far a player has come with a hand: the steps taken, and the numbers that they leave. */
#pragma once

#include "cli/options/options.h"

enum taking { TAKEN, TAKEN_NOTHING, TAKING_REFUSED };

struct progress {
    tf24_solver *solver; /* whose hand is the numbers on the table */
    size_t depth;
    struct buffer steps;                   /* a line each */
    size_t lengths[TF24_MAX_NUMBERS];      /* of the steps, at each depth */
    struct buffer hands[TF24_MAX_NUMBERS]; /* likewise */
    size_t left;                           /* the numbers on the table; 0 for just one */
    struct buffer refusal;
    enum taking taking;
    tf24_error error;
};

void progress_open(struct progress *progress, const struct options *options);
void progress_close(struct progress *progress);
void progress_restart(struct progress *progress, tf24_solver *dealt);

/* Takes all the steps of the text, or else none. They count as one for progress_undo. */
enum taking progress_take(struct progress *progress, struct span text);
void progress_undo(struct progress *progress);

static inline const char *progress_hand(const struct progress *progress)
{
    return must_have_text(&progress->hands[progress->depth]);
}
