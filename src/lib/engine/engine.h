/* Answers questions about a puzzle that the rules allow. Every solution that it gives, or counts,
 * is a trail that GMP has worked out from the cards. That lasts until the next question. */
#pragma once

#include "lib/engine/workspace/context.h"
#include "lib/game/card_counts.h"
#include "lib/game/trail.h"

struct engine;

/* Follows the settings as they change. NULL when memory is short. */
struct engine *engine_new(const struct settings *settings);
void engine_free(struct engine *engine);

/* Must be called when the rules change. */
void engine_forget_verdicts(struct engine *engine);

/* Must be called for each new puzzle, as all the questions about one puzzle share a timeout. */
void engine_restart_clock(struct engine *engine);

/* While this is on, the time between questions counts too, and engine_poll may be called. That
 * reports progress, and gives the error if the call has been cancelled or is out of time. */
void engine_run_clock(struct engine *engine, bool is_on);
tf24_error engine_poll(struct engine *engine);

bool engine_owns(const struct engine *engine, const tf24_solution *solution);

tf24_error engine_decide(struct engine *engine, const struct puzzle *puzzle, tf24_verdict *verdict);
tf24_error engine_find(struct engine *engine, const struct puzzle *puzzle, tf24_verdict *verdict,
                       const tf24_solution **solution);
tf24_error engine_count(struct engine *engine, const struct puzzle *puzzle, uint64_t *count);

/* A solution for each value that the hand can make, rising; with a range, its whole numbers. */
tf24_error engine_reach(struct engine *engine, const struct puzzle *puzzle, struct range range,
                        tf24_solution_callback *callback, void *context);

/* These two make no solutions. The first sets a flag for each target of the range that the hand can
 * make. The second adds to the count the values that engine_reach would give. */
tf24_error engine_mark(struct engine *engine, const struct puzzle *puzzle, struct range range,
                       bool *reached);
tf24_error engine_count_values(struct engine *engine, const struct puzzle *puzzle,
                               struct range range, uint64_t *count);

/* The distinct solutions, simplest first. */
tf24_error engine_list(struct engine *engine, const struct puzzle *puzzle,
                       tf24_solution_callback *callback, void *data);

/* Visits every solution, packed: each operand stands for itself and for all that follow it by
 * `next`. The trail checks one solution of each pack. */
typedef void pack_visitor(void *data, struct search_context *context,
                          const struct expression *pack);
tf24_error engine_visit_packs(struct engine *engine, const struct puzzle *puzzle,
                              pack_visitor *visit, void *data);

/* A bit for each set of cards, in the order given. Of four small cards, it is clear for most pairs
 * that are in no solution. For other puzzles, every bit is set. */
unsigned engine_usable_sets(const struct engine *engine, const struct puzzle *puzzle);
