/* Reads an expression by recursive descent, in one pass and in constant memory. */
#pragma once

#include "base/buffer.h"
#include "lib/check/lexer.h"
#include "lib/check/program.h"

enum parse_fault { PARSE_SOUND, PARSE_SYNTAX, PARSE_TOO_DEEP };

/* Zeros and the first three members make a new parser. The message explains a fault. */
struct parser {
    struct program *program;
    struct buffer *message;
    bool faces_are_ten;
    enum parse_fault fault;
    struct span rest;
    struct token token;
    enum token_kind last_kind;
    unsigned depth;
};

/* These append to the program. */
void parse_expression(struct parser *parser, struct span text);
void parse_claim(struct parser *parser, struct span number);

/* Records a syntax fault, unless there is a fault already. */
void parse_fail(struct parser *parser, const char *before, struct span culprit, const char *after);
