/* Records as they were cut from a file, on their way to the threads. Notes and refusals travel
 * among them, so that all is printed in the order of the file. */
#pragma once

#include "cli/input/fault.h"
#include "cli/support/text_list.h"

enum record_kind {
    RECORD_HAND,   /* a line of plain text, and then its number in a list if that is kept */
    RECORD_ANSWER, /* the same */
    RECORD_ROW,    /* its cells */
    RECORD_JSON,   /* one value, not yet parsed */
    RECORD_BROKEN, /* nothing but its fault */
    /* The rest hold a message, and have no result. */
    RECORD_NOTE,
    RECORD_SKIPPED, /* a note that a line is no record */
    RECORD_REFUSAL  /* of the rest of the file */
};

struct record {
    size_t line; /* 0 for the file as a whole */
    uint32_t first_text;
    uint32_t text_count;
    uint32_t place; /* among the file's records that have a result, from 0 */
    uint8_t kind;
    uint8_t fault_scope; /* if there is a fault, its cause follows the record's texts */
};

/* All zeros is an empty batch. */
struct batch {
    struct record *records;
    size_t size;
    size_t capacity;
    struct text_list texts;
    uint64_t results; /* in the file so far */
};

void batch_clear(struct batch *batch);
void batch_free(struct batch *batch);

/* Gives the last record a fault, unless that is NO_FAULT. */
void batch_break_last(struct batch *batch, struct input_fault fault);
void batch_add_broken(struct batch *batch, size_t line, struct input_fault fault);
void batch_say(struct batch *batch, enum record_kind kind, size_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);

static inline struct span batch_text(const struct batch *batch, const struct record *record,
                                     size_t index)
{
    return text_list_at(&batch->texts, record->first_text + index);
}

/* Adds a record with its first text. */
INLINED void batch_add(struct batch *batch, enum record_kind kind, size_t line, struct span text)
{
    MAKE_ROOM(batch->records, batch->size, batch->capacity);
    batch->records[batch->size++] = (struct record){
        line, (uint32_t)batch->texts.count, 1, (uint32_t)batch->results, .kind = (uint8_t)kind};
    text_list_add(&batch->texts, text);
    batch->results += kind < RECORD_NOTE;
}

/* Adds another text to the last record. */
INLINED void batch_add_text(struct batch *batch, struct span text)
{
    batch->records[batch->size - 1].text_count++;
    text_list_add(&batch->texts, text);
}
