/* Prints the results of a batch in the order of its records, whichever thread finishes first. */
#pragma once

#include "base/buffer.h"
#include "base/threads.h"

/* The output for the records from `first` up to `end`. */
struct printout {
    size_t first;
    size_t end;
    struct buffer results;
    struct buffer complaints;
    struct printout *next;
};

struct sequencer {
    struct lock lock;
    size_t printed;
    struct printout *waiting; /* in order */
};

/* Takes the printout's texts, and leaves it empty, starting where it ended. */
void sequencer_submit(struct sequencer *sequencer, struct printout *printout);

/* Drops what waits for a printout that never came, and starts again from the first record. */
void sequencer_reset(struct sequencer *sequencer);

void printout_free(struct printout *printout);
