#include "lib/engine/filters/modulus.h"

void modulus_init(struct modulus *modulus, uint64_t prime)
{
    /* Newton's iteration doubles the correct bits, and an odd number starts with three. */
    uint64_t inverse = prime;
    while (inverse * prime != 1)
        inverse *= 2 - inverse * prime;
    *modulus = (struct modulus){prime, inverse, -prime % prime};
    for (int bit = 0; bit < 64; bit++)
        modulus->radix_squared =
            modulus_add(modulus, modulus->radix_squared, modulus->radix_squared);
}

/* GMP's primality test is known to be exact below 2^64. */
uint64_t modulus_next_prime(const struct modulus *modulus)
{
    mpz_t prime;
    struct word_view view;
    mpz_init(prime);
    mpz_nextprime(prime, mpq_numref(rational_view(&view, (int64_t)modulus->prime)));
    const uint64_t next = integer_word(prime, 0);
    mpz_clear(prime);
    return next;
}

static uint64_t to_montgomery(const struct modulus *modulus, uint64_t plain)
{
    return modulus_multiply(modulus, plain, modulus->radix_squared);
}

/* Euclid's algorithm, which is quick for the small plain values of most hands. */
static uint64_t invert(const struct modulus *modulus, uint64_t value)
{
    uint64_t dividend = modulus->prime;
    uint64_t divisor = modulus_multiply(modulus, value, 1);
    int64_t earlier = 0;
    int64_t factor = 1;
    while (divisor > 1) {
        const uint64_t remainder = dividend % divisor;
        const int64_t next = earlier - (int64_t)(dividend / divisor) * factor;
        dividend = divisor;
        divisor = remainder;
        earlier = factor;
        factor = next;
    }
    return to_montgomery(modulus, (uint64_t)factor + (factor < 0 ? modulus->prime : 0));
}

static uint64_t reduce_magnitude(const struct modulus *modulus, mpz_srcptr integer)
{
    size_t index = integer_words(integer) - 1;
    uint64_t residue = to_montgomery(modulus, integer_word(integer, index));
    while (index-- > 0)
        residue = modulus_add(modulus, to_montgomery(modulus, residue),
                              to_montgomery(modulus, integer_word(integer, index)));
    return residue;
}

bool modulus_reduce(struct residue *residue, const struct modulus *modulus, mpq_srcptr number)
{
    *residue = (struct residue){0};
    if (mpq_sgn(number) == 0)
        return true;
    const uint64_t above = reduce_magnitude(modulus, mpq_numref(number));
    const uint64_t below = reduce_magnitude(modulus, mpq_denref(number));
    if (above == 0 || below == 0)
        return false;
    uint64_t scale = invert(modulus, modulus_multiply(modulus, above, below));
    if (mpq_sgn(number) < 0)
        scale = modulus->prime - scale;
    residue->value = modulus_multiply(modulus, scale, modulus_multiply(modulus, above, above));
    residue->reciprocal = modulus_multiply(modulus, scale, modulus_multiply(modulus, below, below));
    return true;
}

/* Montgomery's trick: invert the product of all, then take the factors off one by one. */
void modulus_invert_all(uint64_t *reciprocals, const struct modulus *modulus,
                        const uint64_t *values, size_t count)
{
    uint64_t product = to_montgomery(modulus, 1);
    for (size_t i = 0; i < count; i++) {
        reciprocals[i] = values[i] != 0 ? product : 0;
        if (values[i] != 0)
            product = modulus_multiply(modulus, product, values[i]);
    }
    uint64_t inverse = invert(modulus, product);
    for (size_t i = count; i-- > 0;) {
        reciprocals[i] = modulus_multiply(modulus, reciprocals[i], inverse);
        if (values[i] != 0)
            inverse = modulus_multiply(modulus, inverse, values[i]);
    }
}
