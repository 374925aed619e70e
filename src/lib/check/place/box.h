/* The answer in LaTeX's \boxed{}. */
#pragma once

#include "lib/check/shared/checker.h"

enum box_finding {
    BOX_NONE,
    BOX_CUT_OFF, /* the only box is never closed */
    BOX_PARTIAL, /* it may be part of arithmetic that starts before the text does */
    BOX_WHOLE
};

/* Narrows the text to the last box, with any arithmetic that the box is a part of. */
enum box_finding narrow_to_box(struct checker *checker, struct stretch *text);
