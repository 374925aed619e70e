/* A verdict on each step of a reply. A false or illegal step leaves the numbers as they were. */
#pragma once

#include "lib/check/table.h"

/* Takes folded text. */
tf24_error trace_reply(struct checker *checker, struct span text, struct step_report *report);

/* Takes all the steps of a player's text, which may leave their results unsaid, and adds them to
 * `working`. The table lasts until checker_end. If a step is refused, the error says so. */
void trace_play(struct checker *checker, struct span text, struct card_table *table,
                struct buffer *working);
