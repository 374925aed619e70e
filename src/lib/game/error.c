#include "lib/game/error.h"

#include "base/basics.h"

const char *tf24_error_text(tf24_error error)
{
    static const char *const texts[] = {
        [TF24_OK] = "no error",
        [TF24_ERROR_ARGUMENT] = "invalid argument",
        [TF24_ERROR_MEMORY] = "out of memory",
        [TF24_ERROR_TIMEOUT] = "out of time",
        [TF24_ERROR_CANCELLED] = "cancelled",
        [TF24_ERROR_SYNTAX] = "unreadable text",
        [TF24_ERROR_BLANK] = "no numbers",
        [TF24_ERROR_HEADING] = "a heading, not a hand",
        [TF24_ERROR_LIMIT] = "beyond a limit",
        [TF24_ERROR_RULES] = "the rules forbid this puzzle",
        [TF24_ERROR_EXHAUSTED] = "there are no more such puzzles",
        [TF24_ERROR_SCARCE] = "such puzzles are too rare to deal",
        [TF24_ERROR_INTERNAL] = "internal error: a solution failed its final check",
    };
    return (size_t)error < COUNT_OF(texts) ? texts[error] : "unknown error";
}

tf24_error error_say(struct buffer *message, tf24_error error, const char *format, ...)
{
    buffer_clear(message);
    BUFFER_VPRINTF(message, format);
    return error;
}
