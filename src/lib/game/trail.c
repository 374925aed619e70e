#include "lib/game/trail.h"

struct laying {
    tf24_solution *trail;
    const struct card *const *arranged;
    const struct puzzle *puzzle;
    const struct rules *rules;
    unsigned used;
};

void trail_init(tf24_solution *trail)
{
    trail->steps_prepared = 0;
    for (size_t i = 0; i < COUNT_OF(trail->numbers); i++)
        mpq_init(trail->numbers[i].value);
}

void trail_free(tf24_solution *trail)
{
    for (size_t i = 0; i < COUNT_OF(trail->numbers); i++)
        mpq_clear(trail->numbers[i].value);
    for (size_t i = 0; i < trail->steps_prepared; i++)
        mpq_clear(trail->steps[i].result);
}

/* An expression may name any one of several equal cards, which can still be spelled differently. */
static const struct card *take_card(struct laying *laying, unsigned named)
{
    const struct card *model = laying->arranged[named];
    const bool is_ordered = laying->rules->ordered;
    if (is_ordered && laying->used >> named != 0)
        return NULL;
    for (unsigned index = named; index < laying->puzzle->size; index++) {
        const struct card *card = laying->arranged[index];
        if (!(laying->used >> index & 1) &&
            (card == model ||
             (rational_equal(card->value, model->value) && card->is_result == model->is_result))) {
            laying->used |= 1U << index;
            return card;
        }
    }
    return NULL;
}

static bool lay_numeral(struct laying *laying, struct operand *operand,
                        const struct expression *expression)
{
    if (expression->numbers == 1 && numeral_decimals(expression->branch) == 0) {
        *operand = (struct operand){.card = take_card(laying, numeral_card(expression->branch, 0))};
        return operand->card != NULL;
    }
    mpq_srcptr values[TF24_MAX_NUMBERS];
    numeral written = (numeral)numeral_decimals(expression->branch) << DECIMALS_SHIFT;
    for (unsigned place = 0; place < expression->numbers; place++) {
        const struct card *card = take_card(laying, numeral_card(expression->branch, place));
        if (!card || card->is_result)
            return false;
        values[card - laying->puzzle->cards] = card->value;
        written |= (numeral)(card - laying->puzzle->cards) << place * BITS_OF_INDEX;
    }
    struct written_number *number = &laying->trail->numbers[laying->trail->number_count++];
    number->written = written;
    number->count = expression->numbers;
    *operand = (struct operand){.number = number};
    return numeral_value(number->value, written, number->count, values, laying->rules);
}

static bool lay(struct laying *laying, struct operand *operand, const struct expression *expression)
{
    if (!expression->a)
        return lay_numeral(laying, operand, expression);

    /* Where the order is free, the longer operand goes first, as people write it. */
    const struct op *op = expression_operator(expression);
    const bool is_free = expression->b && operator_commutes(op) && !laying->rules->ordered;
    const bool b_first = expression->b && (is_free ? expression->b->numbers > expression->a->numbers
                                                   : expression->b_first);
    struct operand left;
    struct operand right = {0};
    tf24_solution *trail = laying->trail;
    if (!lay(laying, &left, b_first ? expression->b : expression->a) ||
        (expression->b && !lay(laying, &right, b_first ? expression->a : expression->b)) ||
        trail->length == MOST_STEPS)
        return false;
    if (trail->length == trail->steps_prepared)
        mpq_init(trail->steps[trail->steps_prepared++].result);
    struct step *step = &trail->steps[trail->length++];
    step->op = op;
    step->left = left;
    step->right = right;
    *operand = (struct operand){.step = step};
    return (laying->rules->operators & op->id) &&
           op->apply(step->result, operand_value(left), operand_value(right)) &&
           rules_allow(laying->rules, step->result);
}

bool trail_lay_part(tf24_solution *trail, const struct expression *expression,
                    const struct card *const *arranged, const struct puzzle *puzzle,
                    const struct rules *rules)
{
    struct laying laying = {trail, arranged, puzzle, rules, 0};
    trail->length = trail->number_count = 0;
    const bool is_laid = lay(&laying, &trail->whole, expression);
    trail->uses_all = laying.used + 1 == 1U << puzzle->size;
    return is_laid;
}
