/* Helpers for GMP's numbers, where a call into GMP would cost more than the work. Only this file
 * and rational.c read limbs; everything else works in words of 64 bits, whatever the machine. */
#pragma once

#include "base/arena.h"
#include "base/basics.h"
#include "base/buffer.h"

#include <gmp.h>

enum { LIMBS_IN_WORD = 64 / GMP_NUMB_BITS };
_Static_assert(64 % GMP_NUMB_BITS == 0, "a word must be a whole number of limbs");

/* A fraction modulo 2^64. Equal rationals cross-multiply to equal words; so may unequal ones. */
struct wrapped {
    uint64_t numerator;
    uint64_t denominator;
};

/* Storage for a read-only GMP rational that is made from words. */
struct word_view {
    mpq_t number;
    mp_limb_t limbs[2][LIMBS_IN_WORD];
};

void buffer_add_magnitude(struct buffer *buffer, mpz_srcptr integer);
void buffer_add_rational(struct buffer *buffer, mpq_srcptr number);

/* A read-only copy that needs no mpq_clear, and keeps GMP's own allocations few. */
mpq_srcptr arena_copy_rational(struct arena *arena, mpq_srcptr number);

static inline int limbs_of_word(mp_limb_t *limbs, uint64_t word)
{
    int size = 0;
    for (int i = 0; i < LIMBS_IN_WORD; i++) {
        limbs[i] = (mp_limb_t)(word >> i * GMP_NUMB_BITS);
        size = limbs[i] != 0 ? i + 1 : size;
    }
    return size;
}

/* The fraction must be in lowest terms. */
static inline mpq_srcptr fraction_view(struct word_view *view, int64_t numerator,
                                       int64_t denominator)
{
    const int above =
        limbs_of_word(view->limbs[0], numerator < 0 ? -(uint64_t)numerator : (uint64_t)numerator);
    const int below = limbs_of_word(view->limbs[1], (uint64_t)denominator);
    const mpz_t parts[] = {MPZ_ROINIT_N(view->limbs[0], numerator < 0 ? -above : above),
                           MPZ_ROINIT_N(view->limbs[1], below)};
    *mpq_numref(view->number) = *parts[0];
    *mpq_denref(view->number) = *parts[1];
    return view->number;
}

static inline mpq_srcptr rational_view(struct word_view *view, int64_t word)
{
    return fraction_view(view, word, 1);
}

/* A read-only view of the number's negative, which needs no mpq_clear. */
static inline mpq_srcptr rational_negated(mpq_ptr view, mpq_srcptr number)
{
    const mpz_srcptr above = mpq_numref(number);
    mpz_roinit_n(mpq_numref(view), mpz_limbs_read(above),
                 -mpz_sgn(above) * (mp_size_t)mpz_size(above));
    *mpq_denref(view) = *mpq_denref(number);
    return view;
}

static inline size_t integer_words(mpz_srcptr integer)
{
    return (mpz_size(integer) + LIMBS_IN_WORD - 1) / LIMBS_IN_WORD;
}

/* One word of the integer's magnitude. Word 0 is the lowest. */
static inline uint64_t integer_word(mpz_srcptr integer, size_t index)
{
    uint64_t word = 0;
    for (size_t i = 0; i < LIMBS_IN_WORD; i++)
        word |= (uint64_t)mpz_getlimbn(integer, (mp_size_t)(index * LIMBS_IN_WORD + i))
                << i * GMP_NUMB_BITS;
    return word;
}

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

static inline bool rational_equal(mpq_srcptr first, mpq_srcptr second)
{
    return mpq_sgn(first) == mpq_sgn(second) && rational_same_magnitude(first, second);
}

static inline struct wrapped rational_wrap(mpq_srcptr number)
{
    const uint64_t magnitude = integer_word(mpq_numref(number), 0);
    return (struct wrapped){mpq_sgn(number) < 0 ? -magnitude : magnitude,
                            integer_word(mpq_denref(number), 0)};
}

/* Whether neither its numerator nor its denominator is above the limit in size. */
static inline bool rational_is_within(mpq_srcptr number, uint64_t limit)
{
    return integer_words(mpq_numref(number)) <= 1 && integer_word(mpq_numref(number), 0) <= limit &&
           integer_words(mpq_denref(number)) <= 1 && integer_word(mpq_denref(number), 0) <= limit;
}

/* Gives the number as a word if it is whole and its size is at most `limit`. */
static inline bool rational_to_word(int64_t *word, mpq_srcptr number, uint64_t limit)
{
    mpz_srcptr above = mpq_numref(number);
    const uint64_t magnitude = integer_word(above, 0);
    *word = (int64_t)(mpz_sgn(above) < 0 ? -magnitude : magnitude);
    return integer_words(above) <= 1 && magnitude <= limit && rational_is_whole(number);
}

/* The magnitude, rounded to a double. */
static inline double rational_size(mpq_srcptr number)
{
    int64_t word = 0;
    const double value =
        rational_to_word(&word, number, UINT32_MAX) ? (double)word : mpq_get_d(number);
    return value < 0 ? -value : value;
}

static inline uint64_t integer_hash(uint64_t hash, mpz_srcptr integer)
{
    for (size_t i = 0; i < integer_words(integer); i++)
        hash = scramble(hash + integer_word(integer, i));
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
