/* The one place that picks the methods for a question: those that are sound, where they pay. */
#pragma once

#include "lib/engine/workspace/workspace.h"
#include "lib/game/supply.h"

bool gate_caches_verdicts(const struct settings *settings);

/* Whether the simplest solution costs little more than a verdict. */
bool gate_finds_cheaply(const struct settings *settings, const struct puzzle *puzzle);

/* Most small hands that are impossible are turned away here, before a search is set up.
 * For the rest it may set a bit for each pair or triple of the cards that can be in a solution. */
bool gate_turns_away(const struct settings *settings, const struct puzzle *puzzle,
                     unsigned *fertile_sets);

/* Which engine to ask. The middle way is the forward one, unless plain arithmetic has a solution.
 */
enum route { ROUTE_BACKWARD, ROUTE_BACKWARD_FIRST, ROUTE_FORWARD };

enum route gate_route(const struct settings *settings, const struct question *question);
struct plan gate_plan_backward(const struct settings *settings, const struct question *question);

/* For all that a hand can make, the question's target is the least that is wanted, or NULL. */
struct plan gate_plan_forward(const struct settings *settings, const struct question *question);

/* Whether a census should list values forwards, in place of a search for each target. */
bool gate_sweeps(const struct settings *settings, const struct supply *supply);
