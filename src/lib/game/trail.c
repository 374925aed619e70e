#include "lib/game/trail.h"

struct replay {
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

/* Takes the first unused card that equals the one named. An expression may name any of several
 * equal cards, and those may still be spelled differently. */
static const struct card *take_card(struct replay *replay, unsigned named)
{
    const struct card *model = replay->arranged[named];
    const bool is_ordered = replay->rules->ordered;
    if (is_ordered && replay->used >> named != 0)
        return NULL;
    for (unsigned index = named; index < replay->puzzle->size; index++) {
        const struct card *card = replay->arranged[index];
        if (!(replay->used >> index & 1) &&
            (card == model ||
             (mpq_equal(card->value, model->value) && card->is_result == model->is_result))) {
            replay->used |= 1U << index;
            return card;
        }
    }
    return NULL;
}

static bool replay_numeral(struct replay *replay, tf24_node *operand,
                           const struct expression *expression)
{
    if (expression->numbers == 1 && numeral_decimals(expression->branch) == 0) {
        *operand = (tf24_node){.card = take_card(replay, numeral_card(expression->branch, 0))};
        return operand->card != NULL;
    }
    mpq_srcptr values[TF24_MAX_NUMBERS];
    numeral written = expression->branch >> DECIMALS_SHIFT << DECIMALS_SHIFT;
    for (unsigned place = 0; place < expression->numbers; place++) {
        const struct card *card = take_card(replay, numeral_card(expression->branch, place));
        if (!card || card->is_result)
            return false;
        values[card - replay->puzzle->cards] = card->value;
        written |= (numeral)(card - replay->puzzle->cards) << place * BITS_OF_INDEX;
    }
    struct written_number *number = &replay->trail->numbers[replay->trail->number_count++];
    number->written = written;
    number->count = expression->numbers;
    *operand = (tf24_node){.number = number};
    return numeral_value(number->value, written, number->count, values, replay->rules);
}

static bool replay_expression(struct replay *replay, tf24_node *operand,
                              const struct expression *expression)
{
    if (!expression->a)
        return replay_numeral(replay, operand, expression);

    const struct op *op = expression_operator(expression);
    const bool b_first = expression_writes_b_first(expression, replay->rules->ordered);
    tf24_node left;
    tf24_node right = {0};
    tf24_solution *trail = replay->trail;
    if (!replay_expression(replay, &left, b_first ? expression->b : expression->a) ||
        (expression->b &&
         !replay_expression(replay, &right, b_first ? expression->a : expression->b)) ||
        trail->length == MOST_STEPS)
        return false;
    if (trail->length == trail->steps_prepared)
        mpq_init(trail->steps[trail->steps_prepared++].result);
    struct step *step = &trail->steps[trail->length++];
    step->op = op;
    step->left = left;
    step->right = right;
    *operand = (tf24_node){.step = step};
    return (replay->rules->operators & op->id) &&
           rules_apply(replay->rules, op, step->result, operand_value(left),
                       operand_value(right)) == OUTCOME_EXACT &&
           rules_allow(replay->rules, step->result);
}

bool trail_replay_part(tf24_solution *trail, const struct expression *expression,
                       const struct card *const *arranged, const struct puzzle *puzzle,
                       const struct rules *rules)
{
    struct replay replay = {trail, arranged, puzzle, rules, 0};
    trail->length = trail->number_count = 0;
    const bool is_legal = replay_expression(&replay, &trail->whole, expression);
    trail->uses_all = replay.used + 1 == 1U << puzzle->size;
    return is_legal;
}
