#include "lib/check/steps/step_reader.h"

#include "lib/check/expression/evaluate.h"

#define PROSE_KINDS (KIND(BREAK) - KIND(MARKUP))

static bool has_value(struct checker *checker, struct stretch expression, mpq_srcptr value)
{
    const mpq_srcptr found = expression.first ? evaluate_plainly(checker, expression).value : NULL;
    return found && mpq_equal(found, value);
}

/* After a bare number and a space, another number begins, with any sign. After a result, so does a
 * bracket, and a stray closing bracket is no part of it. */
static bool begins_next_side(const struct token *last, const struct token *next, bool is_result)
{
    if (token_text(last).end == next->start || next->kind == TOKEN_CLOSE)
        return is_result && next->kind == TOKEN_CLOSE;
    return (next->kind == TOKEN_NUMBER && (is_result || last->kind == TOKEN_NUMBER)) ||
           (next->kind == TOKEN_OPERATOR && next->flags & FLAG_SIGN) ||
           (is_result && (next->kind == TOKEN_OPEN || next->kind == TOKEN_FRACTION ||
                          token_has_position(next, POSITION_BEFORE)));
}

static inline struct side take_side(struct stretch *rest, bool is_result)
{
    struct token *token = tokens_skip(rest->first, rest->end, KIND(MARKUP));
    struct side side = {.tokens = {token, token}};
    size_t depth = 0;
    size_t divisions = 0;
    bool has_bad_sign = false;
    for (struct token *last = NULL; token < rest->end && token->kind < TOKEN_EQUALS;
         token = tokens_skip(token + 1, rest->end, KIND(MARKUP))) {
        if (side.is_lone && begins_next_side(last, token, is_result))
            break;
        side.tokens.end = token + 1;
        side.numbers += token->kind == TOKEN_NUMBER;
        if (side.operators > divisions)
            continue; /* it is no lone number or fraction, whatever follows */
        const bool is_sign = token_is(token, TF24_SUBTRACT) && !(last && token_ends_operand(last));
        if (side.is_lone && token->kind == TOKEN_OPERATOR && side.numbers == 1)
            side.lead = last + 1;
        side.operators +=
            (token->kind == TOKEN_OPERATOR && !is_sign) || token->kind == TOKEN_FRACTION;
        divisions += token->kind == TOKEN_FRACTION || token_is(token, TF24_DIVIDE);
        depth += token->kind == TOKEN_OPEN;
        depth -= token->kind == TOKEN_CLOSE;
        has_bad_sign |= token->kind == TOKEN_BAD_SIGN;
        side.is_lone = depth == 0 && !has_bad_sign && token_ends_operand(token) &&
                       side.numbers == side.operators + 1 && side.operators == divisions &&
                       divisions <= 1;
        last = token;
    }
    rest->first = side.tokens.end;
    return side;
}

static bool skip_equals(struct stretch *rest)
{
    struct token *next = tokens_skip(rest->first, rest->end, KIND(MARKUP));
    if (next == rest->end || next->kind != TOKEN_EQUALS)
        return false;
    rest->first = next + 1;
    return true;
}

static bool precedes_equals(struct stretch rest)
{
    return skip_equals(&rest);
}

struct side steps_take_side(struct stretch *sides)
{
    sides->first = tokens_skip(sides->first, sides->end, KIND(EQUALS) | KIND(MARKUP));
    return take_side(sides, false);
}

struct side steps_take_number(struct stretch *note)
{
    note->first = tokens_skip(note->first, note->end, PROSE_KINDS);
    return take_side(note, true);
}

static struct stretch take_note(struct step_reader *reader)
{
    struct stretch note = {reader->rest.first, reader->rest.first};
    for (struct stretch rest = reader->rest;; note.end = reader->rest.first = rest.first) {
        rest.first = tokens_skip(rest.first, rest.end, PROSE_KINDS);
        if (!take_side(&rest, true).is_lone || precedes_equals(rest))
            return note;
    }
}

/* "=3+3=" may restate the expression, or add 3 to its result. Only the arithmetic tells. The last
 * step may leave out its result, as in "3+9=12*2". */
static bool runs_on(struct step_reader *reader, const struct written_step *step,
                    const struct side *next)
{
    struct checker *checker = reader->checker;
    const size_t at_hand = reader->at_hand > 0 ? reader->at_hand : checker->puzzle->size;
    if (!next->lead || !side_is_expression(&step->expression) ||
        step->expression.numbers + (step->carried.first != NULL) >= at_hand)
        return false;
    const mpq_srcptr value =
        step->carried.first ? NULL : evaluate_plainly(checker, step->expression.tokens).value;
    if (!value)
        return step->carried.first != NULL;
    mpq_set(checker->scratch, value);
    const bool starts_with_value =
        has_value(checker, (struct stretch){next->tokens.first, next->lead}, checker->scratch);
    const bool restates = has_value(checker, next->tokens, checker->scratch);
    if (restates && checker->rules->subset)
        return false;
    return starts_with_value || (!restates && precedes_equals(reader->rest));
}

/* As in "24 = 4*6" or "24 = 48/2". In "48/2 = 12*2" the left side is the expression itself, unless
 * the target is a fraction. */
static bool is_result_first(const struct checker *checker, const struct side *left,
                            const struct side *right)
{
    if (!left->is_lone || !side_is_expression(right))
        return false;
    /* "-.5=-1/2" negates a number with a point. */
    if (right->is_lone && checker->rules->points && token_is(left->tokens.first, TF24_SUBTRACT) &&
        span_has(stretch_text(left->tokens), '.'))
        return false;
    return left->numbers == 1 ||
           (!right->is_lone && !rational_is_whole(puzzle_target(checker->puzzle)));
}

static void take_results(struct step_reader *reader, struct written_step *step)
{
    step->results = (struct stretch){reader->rest.first, reader->rest.first};
    step->result = (struct side){0};
    step->note = step->results;
    step->has_equals = false;
    for (bool is_first = true; skip_equals(&reader->rest); is_first = false) {
        const struct side side = take_side(&reader->rest, true);
        step->has_equals = true;
        step->result = side;
        step->text.end = step->results.end = reader->rest.first;
        if (is_first && !step->carried.first &&
            is_result_first(reader->checker, &step->expression, &side)) {
            step->results.first = step->expression.tokens.first;
            step->result = step->expression;
            step->expression = side;
        } else if (runs_on(reader, step, &side)) {
            step->result = (struct side){{side.tokens.first, side.lead}, 1, .is_lone = true};
            step->text.end = step->results.end = side.lead;
            reader->rest.first = side.tokens.first;
            return;
        }
    }
    if (step->has_equals)
        step->note = take_note(reader);
}

bool steps_next(struct step_reader *reader, struct written_step *step)
{
    struct stretch rest = reader->rest;
    if (rest.first == rest.end)
        return false;
    struct side side = {0};
    while (!side_is_expression(&side) && !(side.numbers > 0 && precedes_equals(rest))) {
        rest.first = tokens_skip(rest.first, rest.end, ~RUN_KINDS);
        if (rest.first == rest.end || !checker_add_work(reader->checker, 1))
            return false;
        side = take_side(&rest, false);
    }
    step->previous_result = reader->last_result;
    step->before = (struct stretch){reader->rest.first, side.tokens.first};
    step->text = side.tokens;
    step->expression = side;
    step->carried = (struct stretch){NULL, NULL};
    const struct op *first = token_operator(side.tokens.first);
    if (first && first->position == POSITION_BETWEEN && precedes_equals(rest) &&
        (first->priority > PRIORITY_SUM || side.numbers == 1))
        step->carried = reader->last_result;
    reader->rest = rest;
    take_results(reader, step);
    /* Where negation is a step, "-8=-8" is one, and does not take 8 from the last result. */
    struct checker *checker = reader->checker;
    if (step->carried.first && checker->rules->operators & TF24_NEGATE &&
        token_is(side.tokens.first, TF24_SUBTRACT)) {
        const mpq_srcptr value = evaluate_plainly(checker, side.tokens).value;
        if (value)
            mpq_set(checker->scratch, value);
        if (value && has_value(checker, step->result.tokens, checker->scratch))
            step->carried = (struct stretch){NULL, NULL};
    }
    if (step->result.numbers > 0)
        reader->last_result = step->result.tokens;
    return checker_add_work(reader->checker, (uint64_t)(reader->rest.first - side.tokens.first));
}

bool steps_read_again(struct step_reader *reader, struct written_step *step)
{
    reader->rest.first = step->before.first;
    reader->last_result = step->previous_result;
    return steps_next(reader, step);
}
