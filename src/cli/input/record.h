/* One puzzle's worth of input, and the batches in which such records travel to the threads. */
#pragma once

#include "base/buffer.h"
#include "base/span.h"
#include "cli/options/options.h"

/* The fields as text, each NULL if absent. The id is in JSON already. */
struct fields {
    const char *by_role[ROLE_COUNT];
    size_t size; /* how many numbers there must turn out to be; 0 if that is open */
};

enum record_kind {
    RECORD_LINE,   /* a hand, or else a blank */
    RECORD_FIELDS, /* a row of a table, or a group of numbers */
    RECORD_JSON,
    RECORD_BROKEN /* holds the cause, and perhaps an id */
};

/* Its texts follow one another in the batch: one for each role that is present. */
struct record {
    size_t line;
    size_t offset;
    enum record_kind kind;
    uint8_t roles;
    uint8_t size;
};

struct batch {
    struct buffer records;
    struct buffer texts;
};

void batch_clear(struct batch *batch);
void batch_free(struct batch *batch);
void batch_add_line(struct batch *batch, enum record_kind kind, size_t line, struct span text);
void batch_add_fields(struct batch *batch, enum record_kind kind, size_t line,
                      const struct fields *fields);
void batch_add_broken(struct batch *batch, size_t line, const char *cause);

/* A line, a JSON text or a cause stands in the place of the numbers. */
struct fields batch_fields(const struct batch *batch, const struct record *record);

/* The role of a field or column with this name, or ROLE_COUNT. Of two names for one role, the
 * one of lower rank is meant. */
enum role role_of_name(const struct options *options, struct span name, size_t *rank);

static inline size_t batch_size(const struct batch *batch)
{
    return batch->records.length / sizeof(struct record);
}

static inline const struct record *batch_record(const struct batch *batch, size_t index)
{
    return (const struct record *)(const void *)batch->records.bytes + index;
}
