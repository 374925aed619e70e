/* The naive solver: every operator on every ordered pair, with nothing skipped. */
#ifndef SUPPORT_BRUTE_FORCE_H
#define SUPPORT_BRUTE_FORCE_H

#include "core_text.h"

enum { MOST_CORES = 1024 };

struct known_core {
    char text[CORE_BYTES];
    long least_cost;
};

struct truth {
    size_t count;
    struct known_core cores[MOST_CORES];
    bool makes_anything;
    mpq_t closest;
    long least_cost; /* of the closest value, which may be the target */
};

void truth_init(struct truth *truth, const struct game *game);
void truth_clear(struct truth *truth);

/* NULL if no solution has the core of this tree. */
struct known_core *truth_find(struct truth *truth, const struct tree *tree,
                              const struct game *game);

#endif
