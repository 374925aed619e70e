/* Which operators and minus signs an answer may use. */
#pragma once

#include "lib/check/evaluate.h"
#include "lib/game/puzzle.h"

/* With a negative card or target, a fixed order, or powers, factorials or roots, a free minus sign
 * could solve what is impossible without it. */
bool signs_may_negate(const struct puzzle *puzzle, const struct rules *rules);

/* The first instruction of the present reading that the rules forbid, or NULL. */
const struct instruction *signs_find_forbidden(const struct evaluator *evaluator,
                                               const struct rules *rules, bool may_negate);

void signs_explain(struct buffer *message, const struct instruction *forbidden);
