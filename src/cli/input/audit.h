/* What can be judged only across records: a leading count, lines that number themselves, and
 * whether the first JSON record may have its target under another name. */
#pragma once

#include "cli/input/preamble.h"

/* To initialise, zero the struct and set settings. */
struct audit {
    const struct input_settings *settings;
    uint64_t records;
    uint64_t counted_up; /* of the first lines, those that start with 1, 2 and so on */
    bool has_commas;     /* after those numbers, which is more often chance */
};

/* If the file must be refused, this says so in the batch and returns false. */
bool audit_batch(struct audit *audit, struct batch *batch, const struct preamble *preamble,
                 bool is_last);
