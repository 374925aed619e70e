/* The accuracy of a file of answers, and pass@k where puzzles have several samples. */
#pragma once

#include "cli/output/result.h"
#include "cli/stream/printout.h"

/* Consecutive answers to one puzzle. */
struct sampling {
    uint64_t samples;
    uint64_t correct;
    uint64_t puzzles; /* that came out like this */
};

/* Zeros make a new one. */
struct summary {
    uint64_t by_reason[TF24_UNGRADED];
    uint64_t puzzle;
    struct sampling present;
    struct buffer samplings;
};

/* What a thread writes for each answer, and what reads that, in the order of the answers. */
void summary_write_tally(struct buffer *tallies, tf24_solver *solver, tf24_reason reason);
tally_reader summary_read_tallies;

/* Prints it on standard error, and frees it. */
void summary_finish(struct summary *summary, const struct failures *failures, bool is_json,
                    bool has_samples);
