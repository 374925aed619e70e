/* A solution as its steps in working order, each worked out afresh by GMP from the cards. */
#ifndef LIB_TRAIL_H
#define LIB_TRAIL_H

#include "lib/puzzle.h"
#include "lib/search/state.h"

/* A card, or else the result of an earlier step. */
struct operand {
    const struct card *card;
    const struct step *step;
};

struct step {
    tf24_operator op;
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

/* Fails unless the form uses the sorted cards as the rules demand, and has the value it claims. */
bool trail_lay(tf24_solution *trail, const struct form *form, const struct card *const *sorted,
               size_t size, const struct rules *rules);

static inline mpq_srcptr operand_value(struct operand operand)
{
    return operand.card ? operand.card->value : operand.step->result;
}

#endif
