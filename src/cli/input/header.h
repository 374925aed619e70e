/* Settles, by the first row, what the names in a header have left open. */
#pragma once

#include "cli/input/row.h"

/* Beside a series, a column such as "puzzle" holds the hand only if its first cell is one. */
void header_choose_cards(struct row_reader *reader, const struct cells *first_row);

/* If the table cannot be read, this says why and returns false. */
bool header_settle(struct row_reader *reader, const struct cells *first_row, size_t line);
