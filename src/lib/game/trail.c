#include "lib/game/trail.h"

struct laying {
    tf24_solution *trail;
    const struct card *const *sorted;
    const struct rules *rules;
    unsigned unused;
};

void trail_init(tf24_solution *trail)
{
    for (size_t i = 0; i < COUNT_OF(trail->steps); i++)
        mpq_init(trail->steps[i].result);
}

void trail_free(tf24_solution *trail)
{
    for (size_t i = 0; i < COUNT_OF(trail->steps); i++)
        mpq_clear(trail->steps[i].result);
}

/* An expression may name any one of several equal cards, which can still be spelled differently. */
static bool lay_card(struct laying *laying, struct operand *operand,
                     const struct expression *expression)
{
    for (unsigned rest = laying->unused; rest;) {
        const unsigned index = bits_take(&rest);
        const mpq_srcptr value = laying->sorted[index]->value;
        if (value == expression->value || mpq_equal(value, expression->value)) {
            laying->unused &= ~(1U << index);
            *operand = (struct operand){.card = laying->sorted[index]};
            return true;
        }
    }
    return false;
}

static bool lay(struct laying *laying, struct operand *operand, const struct expression *expression)
{
    if (!expression->a)
        return lay_card(laying, operand, expression);

    /* Where the order is free, the longer operand goes first, as people write it. */
    const struct op *op = move_operator(expression->move);
    const bool b_first = op->is_inverse ? move_puts_b_first(expression->move)
                                        : expression->b->numbers > expression->a->numbers;
    struct operand left;
    struct operand right;
    if (!lay(laying, &left, b_first ? expression->b : expression->a) ||
        !lay(laying, &right, b_first ? expression->a : expression->b))
        return false;
    struct step *step = &laying->trail->steps[laying->trail->length++];
    step->op = op;
    step->left = left;
    step->right = right;
    *operand = (struct operand){.step = step};
    return (laying->rules->operators & op->id) &&
           op->apply(step->result, operand_value(left), operand_value(right)) &&
           rules_allow(laying->rules, step->result);
}

bool trail_lay(tf24_solution *trail, const struct expression *expression,
               const struct card *const *sorted, const struct puzzle *puzzle,
               const struct rules *rules, bool hits_target)
{
    struct laying laying = {trail, sorted, rules, (1U << puzzle->size) - 1};
    trail->length = 0;
    return lay(&laying, &trail->whole, expression) && (laying.unused == 0 || rules->subset) &&
           mpq_equal(operand_value(trail->whole), expression->value) &&
           (bool)mpq_equal(expression->value, puzzle_target(puzzle)) == hits_target;
}
