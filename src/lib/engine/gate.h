/* The one place that picks the methods for a question. A method is used where it is sound and
 * saves time. */
#pragma once

#include "lib/engine/workspace/workspace.h"
#include "lib/game/card_counts.h"

bool gate_caches_verdicts(const struct settings *settings);

#define ALL_SETS (~0U)

/* For four small numbers, a bit for each pair or triple of them that can be in a solution. So most
 * such hands that are impossible give 0, and need no search. Other puzzles give ALL_SETS. */
unsigned gate_usable_sets(const struct settings *settings, const struct puzzle *puzzle);

/* The same for the ways to the value that is nearest to the target. Unless this gives ALL_SETS, it
 * also sets that value. */
unsigned gate_nearest_sets(const struct settings *settings, const struct puzzle *puzzle,
                           mpq_ptr nearest);

/* Which engine to ask. ROUTE_BACKWARD_FIRST looks for a solution in plain arithmetic, and asks the
 * other engine only if there is none. */
enum route { ROUTE_BACKWARD, ROUTE_BACKWARD_FIRST, ROUTE_MEETING };

enum route gate_route(const struct settings *settings, const struct question *question);
struct plan gate_plan_backward(const struct settings *settings, const struct question *question);

/* For all that a hand can make, the question's target is the least that is wanted, or NULL. */
struct plan gate_plan_forward(const struct settings *settings, const struct question *question);

/* Whether a range is better settled by a search for each target, and whether after a cheap pass. */
bool gate_searches_each_target(const struct settings *settings, const struct question *question,
                               struct range range);
bool gate_makes_whole_pass(const struct settings *settings, const struct question *question,
                           struct range range);

/* Whether a census should list all that a hand makes, in place of so many searches. */
bool gate_lists_for_census(const struct settings *settings, size_t size, size_t unsettled_targets);

/* Whether a census should list values forwards, in place of a search for each target. */
bool gate_sweeps(const struct settings *settings, const struct card_counts *counts);

/* Whether, after the searches so far, listing will settle the targets that are left sooner. */
bool gate_lists_rest(size_t size, uint64_t searched, uint64_t failed, uint64_t left);
