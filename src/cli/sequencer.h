/* Prints the results of a batch in the order of its records, whichever thread finishes first. */
#ifndef CLI_SEQUENCER_H
#define CLI_SEQUENCER_H

#include "base/buffer.h"

#include <pthread.h>

/* The output for the records from `first` up to `end`. */
struct piece {
    size_t first;
    size_t end;
    struct buffer results;
    struct buffer complaints;
    struct piece *next;
};

struct sequencer {
    pthread_mutex_t lock;
    size_t printed;
    struct piece *waiting; /* in order */
};

/* Takes the piece's texts, and leaves it empty, starting where it ended. */
void sequencer_submit(struct sequencer *sequencer, struct piece *piece);

/* Drops whatever still waits for a piece that never came, and starts again from the first record.
 */
void sequencer_reset(struct sequencer *sequencer);

void piece_free(struct piece *piece);

#endif
