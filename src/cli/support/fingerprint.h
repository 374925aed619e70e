/* Tells puzzles apart without keeping them. */
#pragma once

#include "tf24.h"

/* A fingerprint of the solver's hand, and of its target if asked. The order of the cards counts
 * only if the rules keep it. */
uint64_t puzzle_fingerprint(const tf24_solver *solver, bool with_target);
