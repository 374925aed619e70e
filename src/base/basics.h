/* Small things that C11 leaves out. */
#ifndef BASE_BASICS_H
#define BASE_BASICS_H

#include <stdint.h>
#include <time.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* These evaluate their arguments twice. */
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define GOLDEN_RATIO_64 UINT64_C(0x9E3779B97F4A7C15)

/* A one-to-one scrambling of the bits: the finaliser of SplitMix64 (Steele, Lea and Flood).
 * Seeded deals are drawn through it, so it must never change. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
