/* The one evaluator: works out a program, exactly. */
#pragma once

#include "lib/check/parser.h"

/* One way to understand a program: "3/4" as a card or a division, "-3" as a card or not. */
struct reading {
    mpq_srcptr numbers[MOST_INSTRUCTIONS]; /* what each push stands for */
    bool is_written[MOST_INSTRUCTIONS];    /* with joins or a point, and so under the bound */
    bool absorbed[MOST_INSTRUCTIONS];      /* instructions that are part of such a number */
};

struct evaluator {
    struct program program;
    struct reading reading;          /* nothing is absorbed between uses */
    mpq_t results[MOST_LITERALS];    /* for each place on the stack */
    mpq_srcptr below[MOST_LITERALS]; /* the stack, apart from its top */
    tf24_operator refused;           /* at which the last run ended; 0 where it passed the bound */
    bool breaks_rule;
    mpq_t forbidden;       /* the first result that does */
    struct buffer message; /* of evaluator_plain_value, which nobody reads */
};

void evaluator_for_each_rational(struct evaluator *evaluator, void (*action)(mpq_ptr));

/* The value under the present reading, until the next run. NULL if a step has no result. */
mpq_srcptr evaluator_run(struct evaluator *evaluator, const struct rules *rules);

/* The value of a text, with no regard to the hand. NULL if it has none. */
mpq_srcptr evaluator_plain_value(struct evaluator *evaluator, struct span text,
                                 const struct rules *rules);
