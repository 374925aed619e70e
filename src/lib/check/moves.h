/* Single steps from a hand: each different one, or the one that a player has chosen. */
#pragma once

#include "lib/check/table.h"

tf24_error moves_list(struct checker *checker, struct step_report *report);

/* As trace_play, for an operator and the indexes of two cards, or of one card twice. */
void moves_play(struct checker *checker, const struct op *op, size_t left, size_t right,
                struct card_table *table, struct buffer *working);
