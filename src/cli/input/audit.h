/* What can be judged only across records: a leading count, lines that number themselves, and where
 * the records of JSON have their target. */
#pragma once

#include "cli/input/json_record.h"
#include "cli/input/numbering.h"

/* A lone number before the hands. */
struct hand_count {
    size_t line; /* 0 if there is none */
    uint64_t value;
};

/* To initialise, zero the struct and set json.settings. */
struct audit {
    uint64_t records;
    struct hand_count count;
    struct numbering numbering;
    struct json_reader json;
};

/* Notes that the line is skipped as the count. */
void audit_take_count(struct audit *audit, struct batch *batch, const char *text, size_t line);

/* If the file must be refused, this says so in the batch and returns false. */
bool audit_batch(struct audit *audit, struct batch *batch, bool is_last);
