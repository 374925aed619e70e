/* An error with a cause of its own comes with a message. Running out of time or memory has none. */
#pragma once

#include "base/buffer.h"
#include "tf24.h"

/* Replaces the message, and returns the error. */
tf24_error error_say(struct buffer *message, tf24_error error, const char *format, ...)
    PRINTF_LIKE(3, 4);
