/* Notices lines whose first numbers count up by one, from 0 or 1, as nl or a spreadsheet's row
 * numbers make them. */
#pragma once

#include "base/span.h"

#include <stdint.h>

/* To initialise, zero the struct and set is_over, if nothing is to be looked for. */
struct numbering {
    bool is_over;
    size_t size;     /* that --size states, with any target; 0 if there is none */
    bool is_ordered; /* so the numbers that deal writes need not rise */

    uint64_t next;
    unsigned lines;        /* that have counted up */
    unsigned lines_needed; /* to rule out chance */
    bool has_undealt_line; /* one that deal could not have written */
    bool is_set_apart;     /* the first number has a separator of its own */
};

/* Takes each line of a list of hands, until `is_over`. */
void numbering_take_line(struct numbering *numbering, const char *line);
bool numbering_is_likely(const struct numbering *numbering);

/* In a list of answers, a first number that counts up and is no operand can only be numbering.
 * Returns the line without it. */
struct span numbering_take_off(struct numbering *numbering, struct span line);
