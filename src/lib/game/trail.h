/* A solution as its steps in working order, each worked out afresh by GMP from the cards. */
#pragma once

#include "lib/game/expression.h"
#include "lib/game/puzzle.h"

/* Cards that are joined, or have a point. */
struct written_number {
    numeral written; /* whose indexes are those of the puzzle's cards */
    unsigned count;
    mpq_t value;
};

/* One member is set. None is for the second operand of a step that has only one. */
struct tf24_node {
    const struct written_number *number;
    const struct step *step;
    const struct card *card;
};

/* Within any bound, a card or a result takes at most 10 steps with one operand in a row. */
enum { MOST_STEPS = TF24_MAX_NUMBERS * (10 + 1 + 10) };

struct step {
    const struct op *op;
    tf24_node left;
    tf24_node right;
    mpq_t result;
};

struct tf24_solution {
    size_t length;
    tf24_node whole;
    bool uses_all; /* of the cards */
    size_t number_count;
    struct written_number numbers[TF24_MAX_NUMBERS];
    size_t steps_prepared;
    struct step steps[MOST_STEPS];
};

void trail_init(tf24_solution *trail);
void trail_free(tf24_solution *trail);

/* Works out an expression of some of the arranged cards. Fails if it breaks a rule. */
bool trail_replay_part(tf24_solution *trail, const struct expression *expression,
                       const struct card *const *arranged, const struct puzzle *puzzle,
                       const struct rules *rules);

static inline mpq_srcptr operand_value(tf24_node operand)
{
    if (operand.card)
        return operand.card->value;
    return operand.step ? operand.step->result : operand.number ? operand.number->value : NULL;
}

/* The final check of a solution. It must use the cards as the rules demand, and have the value
 * that the engine claims for it. */
static inline bool trail_replay(tf24_solution *trail, const struct expression *expression,
                                const struct card *const *arranged, const struct puzzle *puzzle,
                                const struct rules *rules)
{
    return trail_replay_part(trail, expression, arranged, puzzle, rules) &&
           (trail->uses_all || rules->subset) &&
           mpq_equal(operand_value(trail->whole), expression->value);
}

static inline bool trail_hits_target(const tf24_solution *trail, const struct puzzle *puzzle)
{
    return mpq_equal(operand_value(trail->whole), puzzle_target(puzzle));
}
