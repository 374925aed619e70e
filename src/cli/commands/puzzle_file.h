/* The puzzles of check --puzzles, which answers find by their id or their place. */
#pragma once

#include "cli/stream/job.h"
#include "cli/support/index.h"

struct puzzle_file {
    struct index index;
    struct buffer list;    /* a pointer to each puzzle, in order */
    bool has_ids;          /* in a field or a column */
    bool repeats_a_number; /* of its list, so those cannot serve as ids */
};

/* Ends the program unless every puzzle can be read. */
void puzzle_file_load(struct puzzle_file *file, const struct options *options);
void puzzle_file_free(struct puzzle_file *file);

/* These do what a task's find_puzzle and finish_file need. */
const char *puzzle_file_find(struct puzzle_file *file, struct job *job);
uint64_t puzzle_file_report_missing(struct puzzle_file *file, const char *name);
