/* A verdict on each step of a reply. A step that is not true and legal leaves the numbers as they
 * were. */
#pragma once

#include "lib/check/steps/card_table.h"

enum trace_extent { TRACE_EVERY_STEP, TRACE_ENDING };

/* Takes folded text. */
tf24_error trace_reply(struct checker *checker, struct span text, struct step_report *report,
                       enum trace_extent extent);
