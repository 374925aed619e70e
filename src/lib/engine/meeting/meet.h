/* Meets a goal from both ends: for each value of one side, looks up what the other must make. */
#pragma once

#include "lib/engine/forward/state.h"

enum { MOST_SOURCES = 8 }; /* at least one for each operator with one operand */

/* Receives the indexes of a value of side a and a value of side b that make the goal. Returns
 * whether to go on. */
typedef bool meeting_visitor(void *data, const struct pairing *pairing, uint32_t a, uint32_t b);

/* Returns false if the visitor has ended it, or the search has stopped. */
bool meet(struct forward *forward, struct part *part, struct value goal, meeting_visitor *visit,
          void *data);

/* A value that an operator with one operand turns into the goal. It may lie beyond the bound. */
struct unary_source {
    const struct op *op;
    struct value value;
};

/* An operator that undoes itself must be excluded from the search for its own operand. */
static inline unsigned source_excludes(struct unary_source source)
{
    return source.op->undo == source.op->apply ? source.op->id : 0;
}

size_t meet_sources(struct search_context *context, struct value goal, unsigned excluded,
                    struct unary_source *sources);
