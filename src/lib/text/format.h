/* The one formatter: adds a trail to a text, in any style. */
#pragma once

#include "lib/game/trail.h"

/* A list of steps begins at `first_step`. */
void format_solution(struct buffer *text, const tf24_solution *solution,
                     const struct puzzle *puzzle, const struct rules *rules, tf24_style style,
                     size_t first_step);

/* A node's value as it is written, such as 44, .4 or -1/2, without brackets. */
void format_number(struct buffer *text, tf24_node node, const struct puzzle *puzzle);

/* One step with its result, as in a list of steps. */
void format_step(struct buffer *text, const struct step *step, const struct puzzle *puzzle);

/* As a decimal, if the hand was typed in decimals and that is exact. */
void format_value(struct buffer *text, mpq_srcptr value, const struct puzzle *puzzle);
