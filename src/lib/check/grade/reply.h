/* Grades a reply: finds its one answer, and grades that as arithmetic, a claim or a verdict. */
#pragma once

#include "lib/check/shared/checker.h"

/* Leaves the rest of the outcome in the checker. */
tf24_error grade_reply(struct checker *checker, struct span text, tf24_reason *reason);
