/* Writes text as a cell of CSV that a spreadsheet will not run. An apostrophe keeps it text. */
#pragma once

#include "base/buffer.h"

enum { MOST_DIGITS_IN_EXCEL = 15 };

/* For Excel, text that it would turn into a number or a date is kept as text too. */
void csv_add_cell(struct buffer *out, struct span text, bool is_for_excel);
