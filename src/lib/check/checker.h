/* What grading and tracing share, and the outcome of the last answer. */
#pragma once

#include "lib/check/readings.h"
#include "lib/check/reply.h"
#include "lib/engine/engine.h"

struct grading {
    bool extracts;
    bool is_strict;
    unsigned required_places;
};

/* The first thing found for one reason, kept until it is known whether that reason stands. */
struct finding {
    struct buffer explanation;
    mpq_t value;
};

struct checker {
    struct engine *engine;
    const struct puzzle *puzzle;
    const struct rules *rules;
    struct buffer *message;

    tf24_error error;
    tf24_reason reason;
    enum place place;
    struct buffer expression;
    mpq_srcptr value; /* NULL if there is none */

    struct finding findings[TF24_UNGRADED];
    unsigned reasons_explained;
    unsigned reasons_with_value;

    struct evaluator evaluator;
    struct evaluator plain; /* for results and notes, which need no matching */
    struct stock stock;
    mpq_t claims[MOST_IN_STOCK]; /* for the results among the stock */
    mpq_t scratch[3];
    struct buffer attempts[2];
    struct buffer carried;
    struct buffer unescaped[2];
    struct puzzle board; /* the numbers left after some steps */
};

/* Follows its arguments as they change. NULL when memory is short. */
struct checker *checker_new(struct engine *engine, const struct puzzle *puzzle,
                            const struct rules *rules, struct buffer *message);
void checker_free(struct checker *checker);

struct step_reader checker_step_reader(struct checker *checker);

/* Returns the text in which to explain the reason, or NULL if that has been done. */
struct buffer *checker_explain(struct checker *checker, tf24_reason reason);
