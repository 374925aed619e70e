/* How long a hand takes. A player stumbles on each approach at a rate that falls exponentially
 * with its cost, the weighted sum of its traits. Time is a power of the total rate. */
#pragma once

#include "lib/rate/approaches.h"

struct model {
    double log_seconds; /* at a total rate of one */
    double power;
    double weights[TRAIT_COUNT];
};

/* The scores from which the upper two levels begin. */
struct cuts {
    double medium_from;
    double hard_from;
};

extern const struct cuts classic_cuts;

tf24_level level_of(double score, struct cuts cuts);

/* Whether it is one of the classic hands, with the classic target. */
bool rate_is_fitted_to(const struct puzzle *puzzle);

/* The score is 0 for a puzzle without a solution. */
tf24_error rate_puzzle(struct engine *engine, const struct puzzle *puzzle,
                       const struct rules *rules, double *score);

static inline double model_log_seconds(const struct model *model, double total_rate)
{
    return model->log_seconds - model->power * log(total_rate);
}
