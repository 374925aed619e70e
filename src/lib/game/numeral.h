/* A number written with cards: side by side, or with a decimal point, or just one as it is. */
#pragma once

#include "lib/game/rules.h"

/* Four bits for the index of each card, the first lowest, and above those the digits after the
 * point. The top bit says that the last digit recurs. */
typedef uint64_t numeral;

enum { BITS_OF_INDEX = 4, DECIMALS_SHIFT = BITS_OF_INDEX * TF24_MAX_NUMBERS, RECURS_SHIFT = 63 };

/* Receives each numeral with its value, or with NULL if the rules forbid it. Returns whether to
 * go on. */
typedef bool numeral_visitor(void *context, numeral written, mpq_srcptr value);

/* Whether the rules allow it to be written. `cards` has the values that the indexes refer to. */
bool numeral_is_well_formed(mpq_ptr value, numeral written, unsigned count, const mpq_srcptr *cards,
                            const struct rules *rules);

/* Makes the one digit after the point of a number recur. */
void numeral_make_recur(mpq_ptr value);

/* As numeral_is_well_formed, but the rules must allow its value too. */
bool numeral_value(mpq_ptr value, numeral written, unsigned count, const mpq_srcptr *cards,
                   const struct rules *rules);

/* Visits each different numeral that uses all the chosen cards, except for a plain card. */
bool numerals_visit(unsigned chosen, const mpq_srcptr *cards, const struct rules *rules,
                    numeral_visitor *visit, void *context);

static inline unsigned numeral_card(numeral written, unsigned place)
{
    return (unsigned)(written >> place * BITS_OF_INDEX) % (1 << BITS_OF_INDEX);
}

static inline size_t numeral_decimals(numeral written)
{
    return (size_t)(written << 1 >> 1 >> DECIMALS_SHIFT);
}

static inline bool numeral_recurs(numeral written)
{
    return written >> RECURS_SHIFT;
}

static inline numeral numeral_with_point(numeral written, size_t decimals, bool recurs)
{
    return written | (numeral)decimals << DECIMALS_SHIFT | (numeral)recurs << RECURS_SHIFT;
}
