/* The one reader of numbers, for hands, targets and answers. It takes folded text. */
#pragma once

#include "base/span.h"
#include "lib/game/puzzle.h"

/* The digits that always fit GMP's unsigned long. */
enum { WORD_DIGITS = sizeof(unsigned long) >= 8 ? 19 : 9 };

enum number_fault {
    NUMBER_SOUND,
    NUMBER_MALFORMED,
    NUMBER_TOO_LONG,
    NUMBER_OVER_ZERO,
    NUMBER_ROUNDED
};

struct number_syntax {
    unsigned most_digits;
    bool faces_are_ten;
};

enum number_fault number_read_in_general(mpq_ptr value, enum spelling *spelling, struct span text,
                                         struct number_syntax syntax);

/* Where the unsigned integer, decimal or card at the start of the text ends; its start if none. */
const char *number_end(struct span text);

/* Explains the fault, and returns its error. */
tf24_error number_fail(struct message *message, enum number_fault fault, struct span text);

/* Reads all of the text as an integer, a decimal, a fraction or a playing card. An exponent may
 * move the point, but not past the digits given: spreadsheets round long numbers that way. */
static inline enum number_fault number_read(mpq_ptr value, enum spelling *spelling,
                                            struct span text, struct number_syntax syntax)
{
    *spelling = SPELLED_WHOLE;
    unsigned long word = 0;
    const char *next = text.start;
    for (; next < text.end && is_digit(*next); next++)
        word = 10 * word + (unsigned long)(*next - '0');
    if (next < text.end || span_is_empty(text) || span_length(text) > WORD_DIGITS)
        return number_read_in_general(value, spelling, text, syntax);
    mpq_set_ui(value, word, 1);
    return NUMBER_SOUND;
}
