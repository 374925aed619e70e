/* Meets a goal from both ends: for each value of one side, looks up what the other must make. */
#pragma once

#include "lib/engine/forward/making.h"

enum { MOST_SOURCES = 2 };

/* Told the entries of sides a and b that a step makes the goal from. Returns whether to go on. */
typedef bool meeting_visitor(void *context, const struct joint *joint, uint32_t a, uint32_t b);

/* Returns false if the visitor has ended it, or the thread has stopped. */
bool meet(struct thread *thread, struct part *part, struct value goal, meeting_visitor *visit,
          void *context);

/* A value that a factorial or a root turns into the goal. It may lie beyond the bound. */
struct unary_source {
    const struct op *op;
    struct value value;
};

size_t meet_sources(struct thread *thread, struct value goal, struct unary_source *sources);
