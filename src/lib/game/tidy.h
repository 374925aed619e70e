/* Rewrites a solution as a person would write it. */
#pragma once

#include "lib/game/trail.h"

/* Turns a-(b+c) into a-b-c, a-(b-c) into a+c-b and a/(b/c) into a*c/b, wherever the rules allow the
 * new step and it brings in no fraction or negative number. The scratch is overwritten. */
void trail_tidy(tf24_solution *trail, const struct rules *rules, mpq_ptr scratch);
