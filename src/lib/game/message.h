/* A message for the user: an English template with a %s for each argument, and the finished text.
 * A front can translate it by looking the template up, so an argument is never an English word. */
#pragma once

#include "lib/game/operator.h"

enum { MOST_ARGUMENTS = 3 };

struct argument {
    enum {
        ARGUMENT_TEXT,
        ARGUMENT_QUOTED,
        ARGUMENT_COUNT,
        ARGUMENT_NUMBER,
        ARGUMENT_OPERATORS
    } kind;
    union {
        struct span text;
        uint64_t count; /* or a set of operators */
        mpq_srcptr number;
    };
};

#define AS_TEXT(value) ((struct argument){ARGUMENT_TEXT, .text = (value)})
#define AS_QUOTED(value) ((struct argument){ARGUMENT_QUOTED, .text = (value)})
#define AS_COUNT(value) ((struct argument){ARGUMENT_COUNT, .count = (uint64_t)(value)})
#define AS_NUMBER(value) ((struct argument){ARGUMENT_NUMBER, .number = (value)})
#define AS_OPERATORS(value) ((struct argument){ARGUMENT_OPERATORS, .count = (value)})

struct phrase {
    const char *template;
    struct argument first, second, third;
};

/* All zeros is an empty message. */
struct message {
    const char *template;
    struct buffer text;
    size_t count;
    size_t bounds[MOST_ARGUMENTS][2]; /* where each argument starts and ends in the text */
};

#define PHRASE(...) (&(const struct phrase){.template = __VA_ARGS__})

/* Takes a template and its arguments. Replaces the message, and gives the error back. */
#define error_say(message, error, ...)                                                             \
    (message_set(message, PHRASE(__VA_ARGS__)), (tf24_error)(error))

void message_set(struct message *message, const struct phrase *phrase);
