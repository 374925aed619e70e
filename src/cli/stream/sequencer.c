#include "cli/stream/sequencer.h"

#include "cli/output/console.h"

#include <stdlib.h>

void printout_free(struct printout *printout)
{
    buffer_free(&printout->results);
    buffer_free(&printout->complaints);
}

static void print(struct sequencer *sequencer, struct printout *printout)
{
    console_print(&printout->results);
    console_print_errors(&printout->complaints);
    sequencer->printed = printout->end;
}

static void drop_first_waiting(struct sequencer *sequencer)
{
    struct printout *printout = sequencer->waiting;
    sequencer->waiting = printout->next;
    printout_free(printout);
    free(printout);
}

static void put_aside(struct sequencer *sequencer, struct printout *printout)
{
    struct printout **place = &sequencer->waiting;
    while (*place && (*place)->first < printout->first)
        place = &(*place)->next;
    printout->next = *place;
    *place = must_have(malloc(sizeof **place));
    **place = *printout;
    printout->results = printout->complaints = (struct buffer){0};
}

void sequencer_submit(struct sequencer *sequencer, struct printout *printout)
{
    if (printout->first == printout->end)
        return;
    lock_take(&sequencer->lock);
    if (printout->first == sequencer->printed)
        print(sequencer, printout);
    else
        put_aside(sequencer, printout);
    while (sequencer->waiting && sequencer->waiting->first == sequencer->printed) {
        print(sequencer, sequencer->waiting);
        drop_first_waiting(sequencer);
    }
    lock_release(&sequencer->lock);
    printout->first = printout->end;
}

void sequencer_reset(struct sequencer *sequencer)
{
    while (sequencer->waiting)
        drop_first_waiting(sequencer);
    sequencer->printed = 0;
}
