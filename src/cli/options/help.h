#pragma once

#include "base/buffer.h"
#include "cli/options/table.h"

/* One screen on the whole program. */
void help_overview(struct buffer *text);

/* Examples of one command, and each option that it takes. */
void help_command(struct buffer *text, enum command command);
