/* A verdict on each step of a whole reply. A false or illegal step leaves the numbers as they were.
 */
#pragma once

#include "lib/check/board.h"

/* Takes folded text. */
tf24_error trace_reply(struct checker *checker, struct span reply, struct step_report *report);
