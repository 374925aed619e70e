/* What was given for an option. A bad value ends the program with a message. */
#pragma once

#include "cli/options/table.h"

/* What a field of a record, or a column of a table, is for. */
enum role { ROLE_NUMBERS, ROLE_TARGET, ROLE_ANSWER, ROLE_ID, ROLE_COUNT };

extern const char *const role_names[ROLE_COUNT];

struct words {
    size_t count;
    const char **items;
};

struct option_value {
    struct words texts; /* of each time that it was given */
    const char *text;   /* the last; NULL for a range */
    uint64_t number;    /* or the index of a choice, milliseconds or bytes; 1 for a switch */
    bool is_range;
    int32_t first;
    int32_t last;
};

void words_add(struct words *words, const char *word);
void value_read(struct option_value *value, const struct option_entry *entry, const char *text);

/* For ROLE=NAME, moves the text on to the name. ROLE_COUNT if it is anything else. */
enum role value_read_field(const char **text);
