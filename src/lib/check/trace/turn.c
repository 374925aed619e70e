#include "lib/check/trace/turn.h"

#include "lib/check/tokens/tokenise.h"
#include "lib/check/trace/verdict.h"
#include "lib/text/format.h"

static void refuse_turn(struct checker *checker, const struct fault *fault)
{
    if (checker->error)
        return;
    if (fault->reason)
        message_set(checker->message, &fault->why);
    checker->error = TF24_ERROR_ILLEGAL_STEP;
}

static struct fault check_move(struct checker *checker, const struct op *op, size_t left,
                               size_t right)
{
    const struct rules *rules = checker->rules;
    const struct card *cards = checker->puzzle->cards;
    if (!(rules->operators & op->id))
        return FAULT(TF24_WRONG_OPERATOR, "%s is not one of %s", AS_OPERATORS(op->id),
                     AS_OPERATORS(rules->operators));
    if (rules->ordered && op->position == POSITION_BETWEEN &&
        (rules->subset ? right < left : right != left + 1))
        return FAULT(TF24_WRONG_NUMBERS, "%s is out of order", AS_NUMBER(cards[right].value));
    const struct fault fault =
        evaluate_step(checker, op, checker->value, cards[left].value, cards[right].value);
    return fault.reason ? fault : evaluate_rules(checker, checker->value);
}

void turn_of_operator(struct checker *checker, const struct op *op, size_t left, size_t right,
                      struct card_table *table, struct buffer *working)
{
    const struct puzzle *puzzle = checker->puzzle;
    checker->has_value = false;
    const struct fault fault = check_move(checker, op, left, right);
    if (fault.reason) {
        refuse_turn(checker, &fault);
        return;
    }
    /* The other numbers keep their places, so that a player can find them again. */
    const struct rules *rules = checker->rules;
    table->count = 0;
    for (size_t i = 0; i < puzzle->size; i++) {
        const struct card *card = &puzzle->cards[i];
        if (i == right)
            table->items[table->count++] =
                (struct table_item){checker->value, rules->join || rules->points, 0};
        else if (i != left && !(rules->ordered && i > left && i < right))
            table->items[table->count++] = (struct table_item){card->value, card->is_result, 0};
    }
    const struct step step = {
        op, {.card = &puzzle->cards[left]}, {.card = &puzzle->cards[right]}, {*checker->value}};
    format_step(working, &step, puzzle);
    buffer_add_char(working, '\n');
}

void turn_of_text(struct checker *checker, struct span text, struct card_table *table,
                  struct buffer *working)
{
    struct step_trial trial = {checker, .is_playing = true, .hand = table, .table = table};
    table_of_hand(table, checker);
    struct step_reader reader = {checker, .rest = tokenise(checker, text)};
    struct written_step step;
    /* Text without a step may still be a numeral, such as 44. */
    if (!steps_next(&reader, &step)) {
        step = step_of_expression(reader.rest);
        reader.rest.first = reader.rest.end;
    }
    for (bool has_step = !checker->error; has_step; has_step = steps_next(&reader, &step)) {
        verdict_on_step(&trial, &reader, &step);
        if (!trial.is_step && !checker->error)
            checker->error = error_say(checker->message, TF24_ERROR_SYNTAX, "%s is not a step",
                                       AS_QUOTED(stretch_text(step.text)));
        if (!trial.value)
            refuse_turn(checker, &trial.fault);
        if (checker->error)
            return;
        *table = trial.after;
        reader.at_hand = table->count;
        verdict_write_text(working, stretch_text(step.text),
                           step.result.numbers > 0 ? NULL : trial.value);
        buffer_add_char(working, '\n');
    }
}
