/* The names of groups, as the first column of a table on a terminal. */
#pragma once

#include "cli/commands/tally.h"

/* It lasts until the report's scratch is used again. */
const char *shown_name(struct result *report, const char *name);

/* Pads the name to the width. */
void add_name(struct result *report, const char *name, int width);
int width_of_names(const struct tally *tally, int narrowest);
