/* What was given for an option. A bad value ends the program with a message. */
#pragma once

#include "cli/input/settings.h"
#include "cli/options/table.h"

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

/* Stores ROLE=PATH. Returns false if the text is anything else. */
bool value_read_field(struct input_settings *settings, const char *text);
