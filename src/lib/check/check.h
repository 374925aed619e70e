/* Grades a reply: cuts it into tokens, hides its thinking, chooses one answer, and grades that. */
#pragma once

#include "lib/check/checker.h"

/* Takes folded text, and leaves the outcome in the checker. */
tf24_error check_reply(struct checker *checker, struct span text);
