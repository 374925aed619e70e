/* A verdict on each step of a reply. A false or illegal step leaves the numbers as they were. */
#pragma once

#include "lib/check/steps/card_table.h"

/* Takes folded text. */
tf24_error trace_reply(struct checker *checker, struct span text, struct step_report *report);
