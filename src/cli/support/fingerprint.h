/* Tells puzzles apart without keeping them. */
#pragma once

#include "tf24.h"

/* Of the solver's hand, and perhaps its target. The order counts only if the rules keep it. */
uint64_t puzzle_fingerprint(const tf24_solver *solver, bool with_target);
