/* Whether an answer is one expression or a list of steps, and where each begins and ends. */
#pragma once

#include "lib/check/parser.h"

/* Parses an unwrapped answer. Returns the part that counts, without any "24 =" or "= 24". */
struct span layout_parse(struct parser *parser, struct span answer, bool target_is_whole);
