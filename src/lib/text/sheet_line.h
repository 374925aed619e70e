/* A line of a sheet, which names its own target. */
#pragma once

#include "base/span.h"

/* Returns the 7 of "7 = 3+4", "7. 3+4", "[7] 3+4" or "3+4 = 7", or an empty text if there is no
 * target. Takes a leading number off the line. */
struct span sheet_line_take_target(struct span *line);
