#include "cli/stream/sequencer.h"

#include "cli/output/console.h"
#include "cli/support/index.h"

void printout_free(struct printout *printout)
{
    buffer_free(&printout->results);
    text_list_free(&printout->messages);
    buffer_free(&printout->tallies);
}

void messages_print(struct text_list *messages, struct key_set *causes_said)
{
    struct buffer text = {0};
    for (size_t i = 0; i < messages->count; i += 2) {
        const struct span cause = text_list_at(messages, i + 1);
        const bool is_said_once = causes_said && !span_is_empty(cause);
        if (is_said_once && !key_set_reserve(causes_said, 1))
            out_of_memory();
        if (!is_said_once || key_set_add(causes_said, text_fingerprint(cause) | UINT64_C(1) << 63))
            buffer_add_span(&text, text_list_at(messages, i));
    }
    console_print_errors(&text);
    buffer_free(&text);
    text_list_clear(messages);
}

static void print(struct sequencer *sequencer, struct printout *printout)
{
    console_print(&printout->results);
    messages_print(&printout->messages, &sequencer->causes_said);
    if (printout->tallies.length > 0)
        sequencer->read_tallies(sequencer->context, must_have_span(&printout->tallies));
    buffer_clear(&printout->tallies);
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
    *printout = (struct printout){printout->first, .end = printout->end};
}

void sequencer_submit(struct sequencer *sequencer, struct printout *printout)
{
    if (printout->first == printout->end)
        return;
    lock_take(&sequencer->access);
    if (printout->first == sequencer->printed)
        print(sequencer, printout);
    else
        put_aside(sequencer, printout);
    while (sequencer->waiting && sequencer->waiting->first == sequencer->printed) {
        print(sequencer, sequencer->waiting);
        drop_first_waiting(sequencer);
    }
    lock_release(&sequencer->access);
    printout->first = printout->end;
}

void sequencer_reset(struct sequencer *sequencer)
{
    while (sequencer->waiting)
        drop_first_waiting(sequencer);
    sequencer->printed = 0;
}
