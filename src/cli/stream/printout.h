/* What a run of records comes to. */
#pragma once

#include "cli/output/status.h"
#include "cli/support/text_list.h"

/* Receives the bytes that a task wrote about its records, such as verdicts to be counted. They
 * come in the order of the records. */
typedef void tally_reader(void *context, struct span tallies);

struct failures {
    uint64_t errors;
    uint64_t unknowns;
    uint64_t refused_files;
    uint64_t doubted_files; /* of those, the ones whose results may all be wrong */
    uint64_t skipped_lines; /* which is no failure, but is counted beside them */
};

/* For the records from `first` up to `end`. */
struct printout {
    size_t first;
    size_t end;
    struct buffer results;
    struct text_list
        messages; /* two texts for each: its line, and its cause if that is said once */
    struct buffer tallies;
    struct printout *next;
};

static inline void failures_add(struct failures *sum, const struct failures *failures)
{
    sum->errors += failures->errors;
    sum->unknowns += failures->unknowns;
    sum->skipped_lines += failures->skipped_lines;
    sum->refused_files += failures->refused_files;
}

static inline enum status failures_status(const struct failures *failures)
{
    if (failures->errors + failures->refused_files > 0)
        return STATUS_ERROR;
    return failures->unknowns > 0 ? STATUS_UNKNOWN : STATUS_YES;
}
