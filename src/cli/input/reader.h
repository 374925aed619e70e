/* Reads a file of any supported kind as batches of records. src/README describes the stages. */
#pragma once

#include "cli/input/cut.h"
#include "cli/input/source.h"

enum reader_stage {
    STAGE_FORMAT, /* is still to be decided */
    STAGE_ROLES,  /* are still to be decided, by the first record */
    STAGE_RECORDS,
    STAGE_FINISHED,
    STAGE_REFUSED /* or cut short */
};

struct reader {
    enum reader_stage stage;
    struct source source;
    struct layout layout;
    struct batch batch;
    struct doubts doubts;
    struct picker picker;
    struct line_cutter lines;
    struct table_cutter table;
    struct json_cutter json;
    size_t records_tried; /* of the batch, as the first record */
};

/* The solver is for telling hands from other text, and loses its hand. */
void reader_open(struct reader *reader, const char *path, const struct input_settings *settings,
                 tf24_solver *solver);
void reader_close(struct reader *reader);

/* Waits for input or a signal, and makes all that has come the batch. Returns false at the end. */
bool reader_next_batch(struct reader *reader);

/* Once the threads have added their counts, makes the doubts that stand the batch. Returns whether
 * there are any. */
bool reader_settle_doubts(struct reader *reader);
