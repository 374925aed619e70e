/* Arithmetic modulo a prime below 2^62, on residues in Montgomery form. */
#pragma once

#include "base/rational.h"

struct modulus {
    uint64_t prime;
    uint64_t prime_inverse; /* modulo 2^64 */
    uint64_t radix_squared; /* 2^128 modulo the prime */
};

/* The prime is far from any power of two, so that Montgomery form scatters small numbers. The rest
 * is what modulus_init gives for it, which would take longer than solving a small hand. */
static const struct modulus usual_modulus = {3260954456371373327U, 3468300507111762415U,
                                             1980872906347161365U};

/* Zero stands as its own reciprocal. */
struct residue {
    uint64_t value;
    uint64_t reciprocal;
};

void modulus_init(struct modulus *modulus, uint64_t prime);
uint64_t modulus_next_prime(const struct modulus *modulus);

/* Fails if the prime divides the denominator, or the numerator of a non-zero number. */
bool modulus_reduce(struct residue *residue, const struct modulus *modulus, mpq_srcptr number);

void modulus_invert_all(uint64_t *reciprocals, const struct modulus *modulus,
                        const uint64_t *values, size_t count);

static inline uint64_t modulus_subtract(const struct modulus *modulus, uint64_t a, uint64_t b)
{
    return a - b + (a < b ? modulus->prime : 0);
}

static inline uint64_t modulus_add(const struct modulus *modulus, uint64_t a, uint64_t b)
{
    return modulus_subtract(modulus, a, modulus->prime - b);
}

static inline uint64_t modulus_multiply(const struct modulus *modulus, uint64_t a, uint64_t b)
{
    const uint64_t multiple = a * b * modulus->prime_inverse;
    return modulus_subtract(modulus, multiply_high(a, b), multiply_high(multiple, modulus->prime));
}

/* One key for a residue and its negation. */
static inline uint64_t modulus_key(const struct modulus *modulus, uint64_t value)
{
    const uint64_t negated = modulus->prime - value;
    return value < negated ? value : negated;
}
