/* Counts graded answers by group and by puzzle. Memory grows with the number of groups and
 * puzzles, and not with the number of answers. */
#pragma once

#include "cli/commands/statistics.h"
#include "cli/commands/tracing.h"

struct group {
    struct trie_node node;
    struct group *next;
    uint64_t by_reason[TF24_UNGRADED];
    struct step_counts steps;
    uint64_t puzzle_count;
    struct sampling *puzzles;   /* all the answers to each puzzle, for intervals */
    struct sampling *samplings; /* for pass@k, where each list of answers counts apart */
    const char *name;
    uint64_t row; /* a fingerprint of the row, if the group is one pupil */
};

/* To initialise, zero the struct and call tally_init. */
struct tally {
    struct index index;
    struct group all;
    struct group *groups; /* of --by, as they first appear */
    struct group *last_group;
    bool has_samples; /* false where each answer is someone else's, or to a target of its own */
    bool is_of_pupils;
    bool has_steps;
    bool *is_made; /* for each target of a sheet's range; NULL if there is none */
    int32_t first;
    int32_t last;
};

void tally_init(struct tally *tally, const struct options *options);
void tally_free(struct tally *tally);

/* What a thread writes for each answer, and what reads that, in the order of the answers. */
tf24_error tally_write(struct job *job, tf24_reason reason, const struct step_counts *steps);
void tally_read(struct tally *tally, struct span written);

/* A group's answers to a puzzle, or NULL. */
const struct sampling *tally_find(struct tally *tally, const struct group *group, uint64_t puzzle);
