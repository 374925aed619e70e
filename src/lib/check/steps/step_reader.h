/* Reads tokens as steps. A step is an expression, with any results that are stated for it. */
#pragma once

#include "lib/check/shared/checker.h"

/* One side of an equation: a longest run of arithmetic without an equals sign. */
struct side {
    struct stretch tokens;
    size_t numbers;
    size_t operators; /* up to the first that is no division; a minus sign before a term is none */
    bool is_lone;     /* one number or fraction, with any sign and brackets */
    struct token *lead; /* the end of the number that it starts with, if an operator follows */
};

struct written_step {
    struct stretch previous_result; /* of the step before */
    struct stretch before; /* the prose and bare numbers since the last step and its note */
    struct stretch text;
    struct side expression;
    struct stretch carried; /* the last result, if the step starts with an operator: ", x4=24" */
    struct stretch results; /* the sides that state its value, with "=" between them */
    struct side result;     /* the one of those that gives the value as it is written down */
    bool has_equals;
    struct stretch note; /* the bare numbers that follow it on its line, with the prose between */
};

/* To initialise, zero the struct and set checker and rest. */
struct step_reader {
    struct checker *checker;
    struct stretch rest;
    size_t at_hand; /* how many numbers are left; 0 for the whole hand */
    struct stretch last_result;
};

/* Returns false if there is no further step. `rest` then has the prose that is left. */
bool steps_next(struct step_reader *reader, struct written_step *step);

/* Reads the step again, after a change to its tokens. The reader must have just read it. */
bool steps_read_again(struct step_reader *reader, struct written_step *step);

/* Takes the next side off a chain such as a = b = c. After the last, it gives an empty side. */
struct side steps_take_side(struct stretch *sides);

/* Takes the next number off a note. Its tokens are empty at the end. */
struct side steps_take_number(struct stretch *note);

/* A step that is just these tokens, whatever they are. */
static inline struct written_step step_of_expression(struct stretch tokens)
{
    return (struct written_step){
        .before = {tokens.first, tokens.first}, .text = tokens, .expression.tokens = tokens};
}

/* Whether there is an operator or a second number, so more than a bare number. */
static inline bool side_is_expression(const struct side *side)
{
    return side->numbers > 1 || (side->numbers == 1 && side->operators > 0);
}
