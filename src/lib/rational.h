/* Questions about GMP rationals that are asked too often to cost a call. */
#ifndef LIB_RATIONAL_H
#define LIB_RATIONAL_H

#include "base/basics.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

_Static_assert(GMP_NUMB_BITS == 64 && sizeof(long) == 8, "tf24 needs a 64-bit platform");

/* A fraction modulo 2^64. Equal rationals cross-multiply to equal words; so may unequal ones. */
struct wrapped {
    uint64_t numerator;
    uint64_t denominator;
};

static inline bool integer_is_one(mpz_srcptr integer)
{
    return mpz_sgn(integer) > 0 && mpz_size(integer) == 1 && mpz_getlimbn(integer, 0) == 1;
}

static inline bool rational_is_whole(mpq_srcptr number)
{
    return integer_is_one(mpq_denref(number));
}

static inline bool rational_is_zero(mpq_srcptr number)
{
    return mpq_sgn(number) == 0;
}

static inline bool integer_same_magnitude(mpz_srcptr first, mpz_srcptr second)
{
    return mpz_getlimbn(first, 0) == mpz_getlimbn(second, 0) &&
           mpz_size(first) == mpz_size(second) &&
           (mpz_size(first) <= 1 || mpz_cmpabs(first, second) == 0);
}

static inline bool rational_same_magnitude(mpq_srcptr first, mpq_srcptr second)
{
    return integer_same_magnitude(mpq_numref(first), mpq_numref(second)) &&
           integer_same_magnitude(mpq_denref(first), mpq_denref(second));
}

static inline struct wrapped rational_wrap(mpq_srcptr number)
{
    const uint64_t magnitude = mpz_getlimbn(mpq_numref(number), 0);
    return (struct wrapped){mpq_sgn(number) < 0 ? -magnitude : magnitude,
                            mpz_getlimbn(mpq_denref(number), 0)};
}

/* Gives the number as a word if it is whole and its size is at most `limit`. */
static inline bool rational_to_word(int64_t *word, mpq_srcptr number, uint64_t limit)
{
    *word = (int64_t)rational_wrap(number).numerator;
    return rational_is_whole(number) && mpz_size(mpq_numref(number)) <= 1 &&
           mpz_getlimbn(mpq_numref(number), 0) <= limit;
}

static inline uint64_t integer_hash(uint64_t hash, mpz_srcptr integer)
{
    for (size_t i = 0; i < mpz_size(integer); i++)
        hash = scramble(hash + mpz_getlimbn(integer, (mp_size_t)i));
    return hash;
}

static inline uint64_t rational_hash(mpq_srcptr number)
{
    const uint64_t start = mpq_sgn(number) < 0 ? GOLDEN_RATIO_64 : 1;
    return integer_hash(integer_hash(start, mpq_numref(number)), mpq_denref(number));
}

static inline int rational_compare(mpq_srcptr left, mpq_srcptr right)
{
    if (rational_is_whole(left) && rational_is_whole(right))
        return mpz_cmp(mpq_numref(left), mpq_numref(right));
    return mpq_cmp(left, right);
}

#endif
