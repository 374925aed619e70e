/* What is wrong with an answer or a step. Functions return it, and their callers choose which
 * fault to report. */
#pragma once

#include "lib/game/message.h"

/* The numbers in `why` last only until the next evaluation; checker_keep_fault copies them. */
struct fault {
    tf24_reason reason; /* TF24_CORRECT if there is no fault, and then `why` is not set */
    struct phrase why;
};

/* Takes a reason, then a template and its arguments. */
#define FAULT(reason, ...) ((struct fault){reason, {.template = __VA_ARGS__}})

/* Most functions return this most of the time, so it does not spend time on clearing `why`. */
static inline struct fault no_fault(void)
{
    struct fault none;
    none.reason = TF24_CORRECT;
    return none;
}
