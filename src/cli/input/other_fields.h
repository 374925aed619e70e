/* The fields of a record that have no role, and yet might be its target or its answer. They travel
 * with the record, so that their values can be held against its hand. */
#pragma once

#include "cli/input/record.h"

struct other_field {
    bool is_number; /* and so it might be the target; otherwise it might be the answer */
    struct span name;
    struct span text;
};

/* Adds the field, unless it could be neither. `is_given` is true for a prompt or a reference. */
void other_fields_add(struct buffer *others, const struct input_settings *settings,
                      struct span name, struct span text, bool is_given);

/* Takes the next field off what was added, which may be NULL. Returns false at the end. */
bool other_fields_next(const char **others, struct other_field *field);
