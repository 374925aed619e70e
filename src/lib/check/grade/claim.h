/* Answers that say whether there is a solution, and give none. */
#pragma once

#include "lib/check/shared/checker.h"

/* Reads a bare verdict, such as "yes", "0" or "Case #1: NO". TF24_UNKNOWN for any other text. */
tf24_verdict claim_read_verdict(struct stretch answer);

/* Whether the tokens, which have no step, say that there is no solution. */
bool claim_is_made(struct stretch answer);

/* `states_limits` is true if the answer names the limits of its search, as tf24's own "no" does. */
struct fault claim_check_verdict(struct checker *checker, bool says_yes, bool states_limits);
struct fault claim_check(struct checker *checker, struct stretch answer, bool states_limits);
