/* Draws a hand as playing cards, or as plain tiles. */
#pragma once

#include "base/buffer.h"
#include "cli/commands/terminal.h"
#include "tf24.h"

void cards_draw(struct buffer *text, tf24_solver *solver, const struct terminal *terminal,
                bool has_suits);
