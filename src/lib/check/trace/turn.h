/* A turn of play. Each function gives the table that the turn leaves, which lasts until
 * checker_end, and adds its steps to `working`. If a step is refused, the checker's error says so.
 */
#pragma once

#include "lib/check/steps/card_table.h"

/* Takes an operator and the indexes of two cards, or of one card twice. */
void turn_of_operator(struct checker *checker, const struct op *op, size_t left, size_t right,
                      struct card_table *table, struct buffer *working);

/* Takes all the steps of a player's text, which may leave their results unsaid. */
void turn_of_text(struct checker *checker, struct span text, struct card_table *table,
                  struct buffer *working);
