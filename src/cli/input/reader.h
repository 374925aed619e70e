/* Reads a file of any supported kind as batches of records. */
#pragma once

#include "cli/input/preamble.h"

void reader_open(struct reader *reader, const char *path, const struct options *options,
                 tf24_solver *solver);

/* Waits for input, and makes all that has come the batch. Returns false at the end. */
bool reader_next_batch(struct reader *reader);

/* Returns false if the file, or the rest of it, could not be read. That has been reported. */
bool reader_close(struct reader *reader);
