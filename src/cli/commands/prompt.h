/* Asks the player for a line, with editing and history on a terminal where libedit is at hand. */
#pragma once

#include "cli/input/source.h"

struct prompt {
    struct source source;
    char *(*read_line)(const char *prompt); /* NULL without editing */
    int (*add_history)(const char *line);
    char *edited;
};

void prompt_open(struct prompt *prompt, bool has_utf8);
void prompt_close(struct prompt *prompt);

/* Prints the text and empties it. Returns false at the end of input, or on Ctrl-C. */
bool prompt_ask(struct prompt *prompt, struct buffer *text, struct line *line);
