/* The lines before the first hand: titles, a header or a count. They decide the format. */
#ifndef INPUT_PREAMBLE_H
#define INPUT_PREAMBLE_H

#include "cli/input/reader.h"

/* Sets the reader's format if this line is the first to hold a puzzle. */
void preamble_take_line(struct reader *reader, struct span line);

#endif
