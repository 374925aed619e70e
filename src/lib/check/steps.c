#include "lib/check/steps.h"

void steps_start(struct step_reader *reader, struct span text)
{
    reader->cutter = cutter_on(text);
    reader->has_next = cut_left_side(&reader->cutter, &reader->before, &reader->next);
    reader->joins = reader->fractions = 0;
    for (size_t i = 0; i < reader->puzzle->size; i++)
        reader->fractions += !rational_is_whole(reader->puzzle->cards[i].value);
}

static bool has_value(struct step_reader *reader, struct span text, mpq_srcptr value)
{
    const mpq_srcptr found = evaluator_plain_value(reader->evaluator, text, reader->rules);
    return found && mpq_equal(found, value);
}

/* "=3+3=" may restate the left side, or add 3 to its result. Only the arithmetic tells. */
static bool runs_on(struct step_reader *reader, const struct written_step *step,
                    const struct side *right)
{
    if (step->completes || !right->precedes_equals || span_is_empty(right->lead))
        return false;
    const mpq_srcptr left =
        step->carries_on ? NULL
                         : evaluator_plain_value(reader->evaluator, step->left.text, reader->rules);
    if (!left)
        return step->carries_on;
    mpq_set(reader->value, left);
    if (step->left.is_lone && step->left.numbers == 1)
        return false;
    if (reader->rules->subset && mpq_equal(left, puzzle_target(reader->puzzle)))
        return false;
    return has_value(reader, right->lead, reader->value) ||
           !has_value(reader, right->text, reader->value);
}

static bool carries_on(const struct step_reader *reader, const struct side *left)
{
    struct span text = left->text;
    struct token first;
    lexer_next(&first, &text);
    return reader->cutter.equations > 1 && first.op && first.op->position == POSITION_BETWEEN &&
           (first.op->priority > PRIORITY_SUM || left->numbers == 1);
}

bool steps_next(struct step_reader *reader, struct written_step *step)
{
    if (!reader->has_next)
        return false;
    *step = (struct written_step){.left = reader->next,
                                  .carries_on = carries_on(reader, &reader->next)};
    reader->joins += step->left.numbers + step->carries_on - 1 -
                     SMALLER(step->left.fractions, reader->fractions);
    step->completes = reader->joins + 1 >= reader->puzzle->size;
    step->restatements = (struct span){reader->cutter.next, reader->cutter.next};
    struct side right = cut_right_side(&reader->cutter);
    while (right.precedes_equals && !(step->runs_on = runs_on(reader, step, &right))) {
        step->restatements.end = reader->cutter.next;
        right = cut_right_side(&reader->cutter);
    }
    step->result = right;
    if (step->runs_on) {
        step->result = (struct side){right.lead, .numbers = 1, .is_lone = true};
        reader->next = right;
        reader->cutter.equations++;
    } else {
        reader->has_next = cut_left_side(&reader->cutter, &step->after, &reader->next);
    }
    reader->fractions += step->result.is_lone && step->result.numbers == 2;
    step->text = (struct span){step->left.text.start, step->result.text.end};
    step->is_last = !reader->has_next;
    return true;
}

struct span step_expression(const struct written_step *step, struct span last_result,
                            struct buffer *storage)
{
    if (!step->carries_on)
        return step->left.text;
    buffer_clear(storage);
    buffer_add_char(storage, '(');
    buffer_add_span(storage, last_result);
    buffer_add_char(storage, ')');
    buffer_add_span(storage, step->left.text);
    return span_of(buffer_text(storage));
}
