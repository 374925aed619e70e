/* The accuracy of a file of answers, and pass@k where puzzles have several samples. */
#pragma once

#include "base/arena.h"
#include "base/trie.h"
#include "cli/stream/job.h"

/* Zeros make a new one. */
struct summary {
    uint64_t by_reason[TF24_UNGRADED];
    bool *is_made; /* for each target of a sheet's range; NULL if there is none */
    int32_t first;
    int32_t last;
    struct budget budget;
    struct arena arena;
    trie by_puzzle;          /* the samplings of single answers */
    struct sampling *latest; /* the head of a list of them all */
};

/* Makes the summary list the targets that have no correct answer. */
void summary_set_range(struct summary *summary, int32_t first, int32_t last);

/* What a thread writes for each answer, and what reads that, in the order of the answers. */
void summary_write_tally(struct job *job, tf24_reason reason);
tally_reader summary_read_tallies;

/* Prints it on standard error, and frees it. */
void summary_finish(struct summary *summary, const struct failures *failures, bool is_json,
                    bool has_samples);
