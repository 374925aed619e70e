/* Holds the solver's fast paths to its plain exact search. */
#ifndef SUPPORT_TUNING_H
#define SUPPORT_TUNING_H

#include "fixture.h"
#include "lib/api/solver.h"

/* Since the last call of tune. */
extern atomic_uint methods_run;

void tune(struct tuning tuning);

/* All that the solver says of a puzzle: the list if asked for, then the solution shown, or "no". */
void describe(struct buffer *text, const char *puzzle, struct tuning tuning, bool lists);

/* Each tuning must say what the plain search says. Returns whether it had a solution to show. */
bool agree_with_plain(const char *puzzle, bool lists, const struct tuning *tunings, size_t count);

/* Sets a hand of numbers from `least` up, and the value of a random expression as its target. */
void plant_solution(size_t size, unsigned long least, size_t choices);

#endif
