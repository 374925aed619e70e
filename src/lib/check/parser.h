/* Reads an expression by recursive descent, in one pass and in constant memory. */
#pragma once

#include "lib/check/program.h"
#include "lib/game/rules.h"

#define DECIMAL_COMMA_FAULT " has a decimal comma or a thousands mark; write 3.5 or 1000"

enum parse_fault { PARSE_SOUND, PARSE_SYNTAX, PARSE_TOO_DEEP };

void program_for_each_rational(struct program *program, void (*action)(mpq_ptr));

/* Replaces the program. A fault is explained in the message, which it replaces. */
enum parse_fault parse_expression(struct program *program, struct span text,
                                  const struct rules *rules, struct buffer *message);
