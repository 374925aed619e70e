#include "cli/commands/statistics.h"

#include <math.h>

static const double z_of_95_percent = 1.96;

/* The unbiased estimator of Chen et al. (2021): 1 minus the chance that k samples, drawn from a
 * puzzle's n, are all wrong. */
double statistics_pass_at(const struct sampling *samplings, uint64_t k)
{
    double passes = 0;
    double puzzles = 0;
    for (const struct sampling *next = samplings; next; next = next->earlier) {
        double all_wrong = 1;
        for (uint64_t i = 0; i < k && all_wrong > 0; i++)
            all_wrong *= (double)(next->samples - next->correct - i) / (double)(next->samples - i);
        passes += 1 - all_wrong;
        puzzles++;
    }
    return passes / puzzles;
}

/* Wilson's interval, for the number of independent answers that would vary as much as these puzzles
 * do. */
struct estimate statistics_accuracy(const struct sampling *samplings)
{
    double puzzles = 0;
    double samples = 0;
    double correct = 0;
    double sizes = 0;
    for (const struct sampling *next = samplings; next; next = next->earlier) {
        puzzles++;
        samples += (double)next->samples;
        correct += (double)next->correct;
        sizes += pow((double)next->samples, 2);
    }
    const double share = correct / samples;
    double squares = 0;
    for (const struct sampling *next = samplings; next; next = next->earlier)
        squares += pow((double)next->correct - share * (double)next->samples, 2);
    const double variance = squares / (samples * samples) * puzzles / fmax(puzzles - 1, 1);
    const double n =
        variance > 0 ? fmin(share * (1 - share) / variance, samples) : samples * samples / sizes;
    const double pull = z_of_95_percent * z_of_95_percent / n;
    const double middle = (share + pull / 2) / (1 + pull);
    const double half = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (struct estimate){share, share > 0 ? middle - half : 0, share < 1 ? middle + half : 1};
}

/* Half an observation of 1 and half of -1 keep the interval honest for few puzzles, after Agresti
 * and Min (2005). */
struct estimate statistics_difference(double count, double sum, double squares)
{
    const double mean = sum / count;
    const double half =
        z_of_95_percent * sqrt((squares - sum * mean + 1) / fmax(count - 1, 1) / count);
    return (struct estimate){mean, fmax(mean - half, -1), fmin(mean + half, 1)};
}
