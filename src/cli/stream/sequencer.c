#include "cli/stream/sequencer.h"

#include "base/basics.h"
#include "cli/output/console.h"

#include <stdlib.h>

void printout_free(struct printout *printout)
{
    buffer_free(&printout->results);
    buffer_free(&printout->messages);
    buffer_free(&printout->tallies);
}

/* Causes are compared without their line numbers, which are the digits before the third
 * colon. */
static bool is_new_cause(struct sequencer *sequencer, struct span line)
{
    uint64_t hash = 0;
    for (unsigned colons = 0; !span_is_empty(line); line.start++) {
        colons += *line.start == ':';
        if (colons > 2 || !is_digit(*line.start))
            hash = scramble(hash + (unsigned char)*line.start);
    }
    if (!key_set_reserve(&sequencer->causes_said, 1))
        out_of_memory();
    return key_set_add(&sequencer->causes_said, hash | UINT64_C(1) << 63);
}

static void drop_repeated_causes(struct sequencer *sequencer, struct buffer *messages)
{
    size_t kept = 0;
    for (struct span rest = must_have_span(messages); !span_is_empty(rest);) {
        const bool is_marked = *rest.start == SAY_ONCE;
        const struct span line = {rest.start + is_marked,
                                  (const char *)memchr(rest.start, '\n', span_length(rest)) + 1};
        if (!is_marked || is_new_cause(sequencer, line)) {
            memmove(messages->bytes + kept, line.start, span_length(line));
            kept += span_length(line);
        }
        rest.start = line.end;
    }
    buffer_truncate(messages, kept);
}

static void print(struct sequencer *sequencer, struct printout *printout)
{
    console_print(&printout->results);
    drop_repeated_causes(sequencer, &printout->messages);
    console_print_errors(&printout->messages);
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
    printout->results = printout->messages = printout->tallies = (struct buffer){0};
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
