/* The final check of every solution: its expression is replayed on a trail. */
#pragma once

#include "lib/engine/record/findings.h"
#include "lib/game/trail.h"

struct verifier {
    const struct findings *findings;
    const struct card *const *arranged;
    const struct puzzle *puzzle;
    const struct rules *rules;
};

/* Leaves the steps on the trail. It is quickest if the indexes come in order. */
tf24_error verify_one(const struct verifier *verifier, size_t index, tf24_solution *trail);

/* Any error is left in the workspace's main context. */
void verify_all(struct verifier *verifier, struct workspace *workspace);
