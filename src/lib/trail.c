#include "lib/trail.h"

struct layer {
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

/* A form may name any one of several equal cards, which can still be spelled differently. */
static bool lay_card(struct layer *layer, struct operand *operand, const struct form *form)
{
    for (unsigned rest = layer->unused; rest; rest &= rest - 1) {
        const unsigned index = (unsigned)__builtin_ctz(rest);
        const mpq_srcptr value = layer->sorted[index]->value;
        if (value == form->value || mpq_equal(value, form->value)) {
            layer->unused &= ~(1U << index);
            *operand = (struct operand){.card = layer->sorted[index]};
            return true;
        }
    }
    return false;
}

static bool lay(struct layer *layer, struct operand *operand, const struct form *form)
{
    if (!form->a)
        return lay_card(layer, operand, form);

    /* Where the order is free, the longer operand goes first, as people write it. */
    const tf24_operator op = move_operator(form->move);
    const bool b_first = operator_is_inverse(op) ? move_puts_b_first(form->move)
                                                 : form->b->numbers > form->a->numbers;
    struct operand left;
    struct operand right;
    if (!lay(layer, &left, b_first ? form->b : form->a) ||
        !lay(layer, &right, b_first ? form->a : form->b))
        return false;
    struct step *step = &layer->trail->steps[layer->trail->length++];
    step->op = op;
    step->left = left;
    step->right = right;
    *operand = (struct operand){.step = step};
    return (layer->rules->operators & op) &&
           operator_apply(step->result, op, operand_value(left), operand_value(right)) &&
           rules_allow(layer->rules, step->result);
}

bool trail_lay(tf24_solution *trail, const struct form *form, const struct card *const *sorted,
               size_t size, const struct rules *rules)
{
    struct layer layer = {trail, sorted, rules, (1U << size) - 1};
    trail->length = 0;
    return lay(&layer, &trail->whole, form) && (layer.unused == 0 || rules->subset) &&
           mpq_equal(operand_value(trail->whole), form->value);
}

mpq_srcptr tf24_solution_value(const tf24_solution *solution)
{
    return operand_value(solution->whole);
}

size_t tf24_solution_steps(const tf24_solution *solution)
{
    return solution->length;
}

tf24_operator tf24_solution_step(const tf24_solution *solution, size_t index, mpq_srcptr *left,
                                 mpq_srcptr *right, mpq_srcptr *result)
{
    const struct step *step = &solution->steps[index];
    *left = operand_value(step->left);
    *right = operand_value(step->right);
    *result = step->result;
    return step->op;
}
