/* The one reader of numbers, for hands, targets and answers. It takes folded text. */
#pragma once

#include "base/span.h"
#include "lib/game/puzzle.h"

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

/* Reads all of the text as an integer, a decimal, a fraction or a playing card. An exponent may
 * move the point, but not past the digits given: spreadsheets round long numbers that way. */
enum number_fault number_read(mpq_ptr value, enum spelling *spelling, struct span text,
                              struct number_syntax syntax);

/* Where the unsigned integer, decimal or card at the start of the text ends; its start if none. */
const char *number_end(struct span text);

void number_explain(struct buffer *message, enum number_fault fault, struct span text);
