/* A solution as its steps in working order, each worked out afresh by GMP from the cards. */
#pragma once

#include "lib/game/expression.h"
#include "lib/game/puzzle.h"

/* A card, or else the result of an earlier step. */
struct operand {
    const struct card *card;
    const struct step *step;
};

struct step {
    const struct op *op;
    struct operand left;
    struct operand right;
    mpq_t result;
};

struct tf24_solution {
    size_t length;
    struct step steps[TF24_MAX_NUMBERS - 1];
    struct operand whole;
};

void trail_init(tf24_solution *trail);
void trail_free(tf24_solution *trail);

/* The last word on a solution. Fails unless the expression uses the puzzle's sorted cards as the
 * rules demand, has the value that it claims, and hits or misses the target as is claimed. */
bool trail_lay(tf24_solution *trail, const struct expression *expression,
               const struct card *const *sorted, const struct puzzle *puzzle,
               const struct rules *rules, bool hits_target);

static inline mpq_srcptr operand_value(struct operand operand)
{
    return operand.card ? operand.card->value : operand.step->result;
}
