#include "cli/sequencer.h"

#include "cli/console.h"

#include <stdlib.h>

void piece_free(struct piece *piece)
{
    buffer_free(&piece->results);
    buffer_free(&piece->complaints);
}

static void print(struct sequencer *sequencer, struct piece *piece)
{
    console_print(&piece->results);
    console_print_errors(&piece->complaints);
    sequencer->printed = piece->end;
}

static void drop_first_waiting(struct sequencer *sequencer)
{
    struct piece *piece = sequencer->waiting;
    sequencer->waiting = piece->next;
    piece_free(piece);
    free(piece);
}

static void put_aside(struct sequencer *sequencer, struct piece *piece)
{
    struct piece **place = &sequencer->waiting;
    while (*place && (*place)->first < piece->first)
        place = &(*place)->next;
    piece->next = *place;
    *place = must_have(malloc(sizeof **place));
    **place = *piece;
    piece->results = piece->complaints = (struct buffer){0};
}

void sequencer_submit(struct sequencer *sequencer, struct piece *piece)
{
    if (piece->first == piece->end)
        return;
    pthread_mutex_lock(&sequencer->lock);
    if (piece->first == sequencer->printed)
        print(sequencer, piece);
    else
        put_aside(sequencer, piece);
    while (sequencer->waiting && sequencer->waiting->first == sequencer->printed) {
        print(sequencer, sequencer->waiting);
        drop_first_waiting(sequencer);
    }
    pthread_mutex_unlock(&sequencer->lock);
    piece->first = piece->end;
}

void sequencer_reset(struct sequencer *sequencer)
{
    while (sequencer->waiting)
        drop_first_waiting(sequencer);
    sequencer->printed = 0;
}
