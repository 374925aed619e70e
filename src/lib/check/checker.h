/* What the stages of grading share, and the best outcome so far. */
#pragma once

#include "lib/check/program.h"
#include "lib/engine/engine.h"

/* One way to understand the program: "3/4" as a card or a division, "-3" as a card or not. */
struct reading {
    mpq_srcptr numbers[MOST_INSTRUCTIONS]; /* what each push stands for */
    bool absorbed[MOST_INSTRUCTIONS];      /* instructions that are part of such a number */
};

struct checker {
    struct engine *engine;
    const struct puzzle *puzzle;
    const struct rules *rules;
    struct buffer *message;

    struct program program;
    struct reading reading;
    bool may_negate;
    bool allows_every_operator; /* negation too, so none need be looked for */

    tf24_error error;
    tf24_reason reason; /* of the reading that got furthest; TF24_UNGRADED before the first */
    struct buffer expression;
    bool has_value;
    mpq_t value;

    bool knows_allowed_miss;
    mpq_t allowed_miss; /* how far from the target the nearest value lies */
    mpq_t miss;
    mpq_t false_result;
    mpq_t forbidden_result;
    mpq_srcptr operands[MOST_LITERALS]; /* the stack of the program */
    mpq_t results[MOST_LITERALS];       /* storage for each place on it */
};

/* Follows its arguments as they change. NULL when memory is short. */
struct checker *checker_new(struct engine *engine, const struct puzzle *puzzle,
                            const struct rules *rules, struct buffer *message);
void checker_free(struct checker *checker);

/* Starts a new explanation and returns it, or returns NULL if another reading got as far. */
struct buffer *checker_conclude(struct checker *checker, tf24_reason reason);

/* Concludes that the rules do not allow the instruction, which applies or negates. */
void checker_refuse(struct checker *checker, const struct instruction *instruction);
