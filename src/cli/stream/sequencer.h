/* Prints the results of a batch in the order of its records, whichever thread finishes first. */
#pragma once

#include "base/key_set.h"
#include "base/threads.h"
#include "cli/stream/printout.h"

struct sequencer {
    lock access;
    tally_reader *read_tallies;
    void *context;
    struct key_set causes_said; /* for the present file */
    size_t printed;
    struct printout *waiting; /* in order */
};

/* Takes the printout's texts, and leaves it empty, starting where it ended. */
void sequencer_submit(struct sequencer *sequencer, struct printout *printout);

/* Drops what waits for a printout that never came, and starts again from the first record. */
void sequencer_reset(struct sequencer *sequencer);

void printout_free(struct printout *printout);

/* Prints the lines and clears the list. A cause that is in the set, which may be NULL, is left out.
 */
void messages_print(struct text_list *messages, struct key_set *causes_said);
