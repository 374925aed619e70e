/* The marks of Markdown, of LaTeX and of models' chat formats. */
#pragma once

#include "lib/check/shared/token.h"

enum thinking_style {
    THINKING_NONE,
    THINKING_IN_TAGS,
    THINKING_IN_BRACKETS,
    THINKING_IN_ANALYSIS_CHANNEL,
    THINKING_IN_THOUGHT_CHANNEL,
    THINKING_BETWEEN_START_AND_END,
    THINKING_BETWEEN_OPEN_AND_CLOSE,
    THINKING_OPENED_BY_PROMPT /* which any closing mark ends */
};

/* A closing mark ends the thinking that a mark of the same style has opened. */
struct thinking_mark {
    enum thinking_style style;
    bool closes;
};

/* A piece of a mark that is quick to search for. Every thinking mark holds one of the keys. */
struct thinking_key {
    const char *text;
    size_t most_before; /* bytes of the mark */
};

enum { THINKING_KEYS = 3 };
extern const struct thinking_key thinking_keys[THINKING_KEYS];

/* Takes a thinking mark off the start of the text. Its style is THINKING_NONE if there is none. */
struct thinking_mark marks_read_thinking(struct span *text);

/* Takes any mark off the start of the text, and sets the token's kind and flags. Returns false if
 * the text starts with none. */
bool marks_read(struct span *text, struct token *token);
