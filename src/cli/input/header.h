/* Which columns of a table hold what. */
#pragma once

#include "cli/input/cells.h"
#include "cli/options/options.h"

#define NO_COLUMN SIZE_MAX

/* The numbers are all in the column for that role, or else have a column each. */
struct header {
    size_t width;
    size_t columns[ROLE_COUNT];
    size_t card_count;
    size_t cards[TF24_MAX_NUMBERS + 1]; /* one too many is enough to refuse */
    bool is_ambiguous;                  /* two columns claim one role */
};

/* Returns whether the cells are a header that makes a difference to how rows are read. */
bool header_read(struct header *header, const struct cells *cells, const struct options *options);

size_t header_count_roles(const struct header *header);
