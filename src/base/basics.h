/* Small things that C11 leaves out. */
#pragma once

#include <assert.h>
#include <stdint.h>
#include <time.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* These evaluate their arguments twice. */
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Forces inlining, so that a hot function gets the constants and instruction set of its caller. */
#define INLINED static inline __attribute__((always_inline))

#define GOLDEN_RATIO_64 UINT64_C(0x9E3779B97F4A7C15)

/* A one-to-one scrambling of the bits: the finaliser of SplitMix64 (Steele, Lea and Flood).
 * Seeded deals are drawn through it, so it must never change. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Removes the first member from a set of bits, and gives its index. */
static inline unsigned bits_take(unsigned *bits)
{
    assert(*bits != 0);
    const unsigned index = (unsigned)__builtin_ctz(*bits);
    *bits &= *bits - 1;
    return index;
}

/* The upper half of a product of 128 bits. */
static inline uint64_t multiply_high(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    return (uint64_t)(__extension__(unsigned __int128) a * b >> 64);
#else
    const uint64_t lower = (a >> 32) * (uint32_t)b + ((a & UINT32_MAX) * (uint32_t)b >> 32);
    const uint64_t upper = (b >> 32) * (uint32_t)a + (uint32_t)lower;
    return (a >> 32) * (b >> 32) + (lower >> 32) + (upper >> 32);
#endif
}

static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
