/* Fractions of a few small whole numbers, unreduced, in doubles. While the numerators and the
 * denominators are below 2^53 they are exact, so equal fractions round to equal quotients. */
#pragma once

#include "lib/engine/filters/vectors.h"

enum { COMBINATIONS = 5 };

struct fraction {
    double above;
    double below;
};

/* Gives all that two fractions combine to, up to sign. */
INLINED void fractions_combine(struct fraction *made, struct fraction a, struct fraction b)
{
    const double left = a.above * b.below;
    const double right = b.above * a.below;
    const double common = a.below * b.below;
    made[0] = (struct fraction){left + right, common};
    made[1] = (struct fraction){left - right, common};
    made[2] = (struct fraction){a.above * b.above, common};
    made[3] = (struct fraction){left, right};
    made[4] = (struct fraction){right, left};
}
