/* One puzzle's worth of input, and the batches in which such records travel to the threads. */
#pragma once

#include "cli/input/settings.h"
#include "cli/support/must.h"

/* The kept fields travel as one text. Each starts with its kind and ends in KEPT_END. So do the
 * fields that are not used, each as a name and a value; see other_fields.h. */
enum { KEPT_FIELDS = ROLE_COUNT, OTHER_FIELDS, FIELD_TEXTS };
enum kept_kind { KEPT_MISSING = '-', KEPT_STRING = 's', KEPT_JSON = 'j', KEPT_END = '\x1F' };

/* The fields as text, each NULL if absent. */
struct fields {
    const char *by_role[FIELD_TEXTS];
    size_t size;       /* how many numbers there must turn out to be; 0 if that is open */
    size_t most;       /* the columns of the header above a line; 0 if there is none */
    bool needs_target; /* because a title names one */
    bool id_is_json;   /* and not a string */
};

enum record_kind {
    RECORD_LINE,   /* a hand, or else a blank */
    RECORD_FIELDS, /* a row of a table, or a group of numbers */
    RECORD_ANSWER, /* a line that is one, to the hand that was given for all */
    RECORD_CELL,   /* one answer of a row that has one for each puzzle; its place is the puzzle's */
    RECORD_JSON,
    RECORD_BROKEN,  /* holds the cause, and perhaps an id */
    RECORD_NOTE,    /* this and the rest have no result */
    RECORD_SKIPPED, /* a note that a line is no record */
    RECORD_REFUSAL  /* of the rest of the file */
};

/* Its texts follow one another in the batch: one for each role that is present. A line, a JSON text
 * or a message stands in the place of the numbers. */
struct record {
    size_t line; /* 0 for the file as a whole */
    size_t offset;
    uint32_t place; /* among the file's records that have a result, from 0 */
    uint8_t kind;
    uint8_t roles;
    uint8_t size;
};

struct batch {
    struct buffer records;
    struct buffer texts;
    size_t widest_line; /* these outlast batch_clear */
    bool title_has_target;
    uint64_t needs_target_from; /* the place after the first record that has a target, or 0 */
    uint64_t results;
};

void batch_clear(struct batch *batch);
void batch_free(struct batch *batch);
void batch_add_fields(struct batch *batch, enum record_kind kind, size_t line,
                      const struct fields *fields);
void batch_say(struct batch *batch, enum record_kind kind, size_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);

void kept_add(struct buffer *kept, enum kept_kind kind, struct span text);

/* For a message. It lasts until the storage is used again. */
const char *quoted(struct buffer *storage, struct span text);

/* The same, but without quotes if a shell needs none. */
bool is_shell_word(struct span text);
const char *shell_word(struct buffer *storage, struct span text);

/* For tables and JSON alike. It takes the name of a field. */
#define UNEXPLAINED_NUMBER                                                                         \
    "there is no target, and another field holds a whole number; give --field target=%s if that "  \
    "is the target, or else -t 24"

static inline void batch_add_line(struct batch *batch, enum record_kind kind, size_t line,
                                  struct span text)
{
    const size_t length = span_length(text);
    struct record *record = must_have(buffer_extend(&batch->records, sizeof *record));
    *record = (struct record){line,          batch->texts.length, (uint32_t)batch->results,
                              (uint8_t)kind, 1 << ROLE_NUMBERS,   0};
    char *copy = must_have(buffer_extend(&batch->texts, length + 1));
    memcpy(copy, text.start, length);
    copy[length] = '\0';
    batch->results += kind < RECORD_NOTE;
}

static inline size_t batch_size(const struct batch *batch)
{
    return batch->records.length / sizeof(struct record);
}

static inline const struct record *batch_record(const struct batch *batch, size_t index)
{
    return (const struct record *)(const void *)batch->records.bytes + index;
}

static inline void batch_set_last_place(struct batch *batch, size_t place)
{
    ((struct record *)(void *)batch->records.bytes)[batch_size(batch) - 1].place = (uint32_t)place;
}

static inline void batch_get_fields(struct fields *fields, const struct batch *batch,
                                    const struct record *record)
{
    const char *text = batch->texts.bytes + record->offset;
    *fields = (struct fields){
        .size = record->size, .most = batch->widest_line, .needs_target = batch->title_has_target};
    for (enum role role = 0; record->roles >> role; role++) {
        if (record->roles >> role & 1) {
            fields->by_role[role] = text;
            text += record->roles >> role > 1 ? strlen(text) + 1 : 0;
        }
    }
}
