/* The line of working that a reply ends on. Rewards pay for it, so attempts that came before the
 * last one must add nothing to it. */
#pragma once

#include "lib/check/trace/verdict.h"

/* Moves the backtracker's line on by a step that has been judged. */
void ending_take_step(const struct step_trial *trial);

/* Reports the steps of the line, each after those whose results it uses. */
void ending_report(const struct step_trial *trial, struct step_report *report);
