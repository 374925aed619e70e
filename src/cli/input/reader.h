/* Reads a file of any supported kind as batches of records, with its notes and errors among them.
 * The preamble decides the format, and then the file is cut into lines, rows or JSON values. */
#pragma once

#include "cli/input/groups.h"
#include "cli/input/json_splitter.h"
#include "cli/input/preamble.h"

struct reader {
    const struct input_settings *settings;
    struct source source;
    struct batch batch;
    enum format format;
    bool is_done;
    struct preamble preamble;
    struct table table;
    struct groups groups;
    struct json_splitter json;
    struct audit audit;
};

/* The solver is for telling hands from other text, and loses its hand. */
void reader_open(struct reader *reader, const char *path, const struct input_settings *settings,
                 tf24_solver *solver);
void reader_close(struct reader *reader);

/* Waits for input or a signal, and makes all that has come the batch. Returns false at the end. */
bool reader_next_batch(struct reader *reader);
