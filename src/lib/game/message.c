#include "lib/game/message.h"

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
        [TF24_ERROR_NO_HAND] = "no hand has been set",
        [TF24_ERROR_HAND_SIZE] = "too few or too many numbers",
        [TF24_ERROR_AMBIGUOUS] = "ambiguous text",
        [TF24_ERROR_TOO_LARGE] = "too large to work out",
        [TF24_ERROR_ILLEGAL_STEP] = "a false or illegal step",
    };
    return (size_t)error < COUNT_OF(texts) ? texts[error] : "unknown error";
}

static void add_argument(struct buffer *text, const struct argument *argument)
{
    if (argument->kind == ARGUMENT_TEXT)
        buffer_add_span(text, argument->text);
    else if (argument->kind == ARGUMENT_QUOTED)
        buffer_add_quoted(text, argument->text);
    else if (argument->kind == ARGUMENT_COUNT)
        buffer_add_count(text, argument->count);
    else if (argument->kind == ARGUMENT_NUMBER)
        buffer_add_rational(text, argument->number);
    else
        operators_write(text, (unsigned)argument->count);
}

void message_set(struct message *message, const struct phrase *phrase)
{
    const struct argument *const arguments[] = {&phrase->first, &phrase->second, &phrase->third};
    struct buffer *text = &message->text;
    const char *rest = message->template = phrase->template;
    buffer_clear(text);
    message->count = 0;
    for (const char *slot; (slot = strchr(rest, '%')); rest = slot + strlen("%s")) {
        assert(message->count < MOST_ARGUMENTS);
        buffer_add(text, rest, (size_t)(slot - rest));
        message->bounds[message->count][0] = text->length;
        add_argument(text, arguments[message->count]);
        message->bounds[message->count++][1] = text->length;
    }
    buffer_add_text(text, rest);
}
