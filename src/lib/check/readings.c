#include "lib/check/readings.h"

struct shape {
    bool is_fraction;
    bool is_negative;
};

void stock_fill(struct stock *stock, const struct puzzle *puzzle)
{
    for (stock->count = 0; stock->count < puzzle->size; stock->count++) {
        const struct card *card = &puzzle->cards[stock->count];
        struct stock_item *item = &stock->items[stock->count];
        item->value = card->value;
        item->above.start = item->above.end = NULL;
        if (card->spelling == SPELLED_FRACTION) {
            const struct span text = span_of(card_text(puzzle, card));
            item->above = (struct span){text.start, digits_end(text.start, text.end)};
            item->below = (struct span){item->above.end + 1, text.end};
        }
    }
}

static bool is_same_text(struct span first, struct span second)
{
    return span_length(first) == span_length(second) &&
           memcmp(first.start, second.start, span_length(first)) == 0;
}

/* A fraction counts in lowest terms or as it was written, but 2/4 is not the card 1/2. */
static bool is_fraction_for(const struct program *program, const struct literal *above,
                            const struct stock_item *item)
{
    const struct literal *below = program->instructions[above->denominator].literal;
    if (!span_is_empty(item->above) && is_same_text(item->above, above->text) &&
        is_same_text(item->below, below->text))
        return true;
    return !below->too_long && !rational_is_whole(item->value) && rational_is_whole(above->value) &&
           rational_is_whole(below->value) &&
           integer_same_magnitude(mpq_numref(item->value), mpq_numref(above->value)) &&
           integer_same_magnitude(mpq_denref(item->value), mpq_numref(below->value));
}

/* The first of the candidates that the literal can stand for; MOST_IN_STOCK if none. */
static inline size_t find_item(const struct matcher *matcher, const struct literal *literal,
                               struct shape shape, uint64_t candidates)
{
    for (size_t i = 0; i < matcher->stock->count && !literal->too_long; i++) {
        const struct stock_item *item = &matcher->stock->items[i];
        if (candidates >> i & 1 && (mpq_sgn(item->value) < 0) == shape.is_negative &&
            (shape.is_fraction ? is_fraction_for(&matcher->evaluator->program, literal, item)
                               : rational_same_magnitude(item->value, literal->value)))
            return i;
    }
    return MOST_IN_STOCK;
}

static bool match_from(struct matcher *matcher, size_t index, uint64_t used);

static bool try_shape(struct matcher *matcher, size_t index, uint64_t used, struct shape shape)
{
    const struct literal *literal = matcher->evaluator->program.instructions[index].literal;
    const size_t item = find_item(matcher, literal, shape, ~used);
    if (item < MOST_IN_STOCK) {
        matcher->evaluator->reading.numbers[index] = matcher->stock->items[item].value;
        return match_from(matcher, index + 1, used | UINT64_C(1) << item);
    }
    if (index >= matcher->stuck_at && !shape.is_fraction) {
        matcher->stuck_at = index;
        matcher->stuck_on_sign = shape.is_negative;
        matcher->stuck_on_used = find_item(matcher, literal, shape, used) < MOST_IN_STOCK;
    }
    return true;
}

static bool try_signs(struct matcher *matcher, size_t index, uint64_t used, bool is_fraction)
{
    const struct program *program = &matcher->evaluator->program;
    bool *absorbed = matcher->evaluator->reading.absorbed;
    size_t next = index + 1;
    while (next < program->length && absorbed[next])
        next++;
    if (next < program->length && program->instructions[next].kind == INSTRUCTION_NEGATE) {
        absorbed[next] = true;
        const bool goes_on = try_shape(matcher, index, used, (struct shape){is_fraction, true});
        absorbed[next] = false;
        if (!goes_on || !matcher->may_negate)
            return goes_on;
    }
    return try_shape(matcher, index, used, (struct shape){is_fraction, false});
}

static bool match_from(struct matcher *matcher, size_t index, uint64_t used)
{
    const struct program *program = &matcher->evaluator->program;
    bool *absorbed = matcher->evaluator->reading.absorbed;
    while (index < program->length &&
           (program->instructions[index].kind != INSTRUCTION_PUSH || absorbed[index]))
        index++;
    if (index == program->length)
        return matcher->visit(matcher->context, used);
    const size_t below = program->instructions[index].literal->denominator;
    bool goes_on = true;
    if (below != 0) {
        absorbed[below] = absorbed[below + 1] = true;
        goes_on = try_signs(matcher, index, used, true);
        absorbed[below] = absorbed[below + 1] = false;
    }
    return goes_on && try_signs(matcher, index, used, false);
}

bool readings_visit(struct matcher *matcher, uint64_t used)
{
    return matcher->evaluator->program.too_many_numbers || match_from(matcher, 0, used);
}

/* Whether the division at the index could be the bar of a fraction, and so no operator at all. */
static bool may_be_fraction_bar(const struct matcher *matcher, size_t index)
{
    const struct program *program = &matcher->evaluator->program;
    for (size_t i = 0; i < program->literal_count; i++) {
        const struct literal *literal = &program->literals[i];
        if (literal->denominator != 0 && literal->denominator + 1 == index)
            return find_item(matcher, literal, (struct shape){true, false}, UINT64_MAX) <
                       MOST_IN_STOCK ||
                   find_item(matcher, literal, (struct shape){true, true}, UINT64_MAX) <
                       MOST_IN_STOCK;
    }
    return false;
}

const struct instruction *readings_find_forbidden(const struct matcher *matcher,
                                                  const struct rules *rules)
{
    const struct program *program = &matcher->evaluator->program;
    for (size_t i = 1; i < program->length; i++) {
        const struct instruction *instruction = &program->instructions[i];
        if (instruction->kind == INSTRUCTION_APPLY && !(rules->operators & instruction->op) &&
            !may_be_fraction_bar(matcher, i))
            return instruction;
        if (instruction->kind == INSTRUCTION_NEGATE && !matcher->may_negate &&
            instruction[-1].kind != INSTRUCTION_PUSH && !may_be_fraction_bar(matcher, i - 1))
            return instruction;
    }
    return NULL;
}

void readings_explain(const struct matcher *matcher, struct buffer *message)
{
    const struct program *program = &matcher->evaluator->program;
    const struct literal *literal = program->instructions[matcher->stuck_at].literal;
    if (program->too_many_numbers) {
        buffer_add_text(message, "there are far more numbers than the hand has");
        return;
    }
    buffer_add_text(message, matcher->stuck_on_sign ? "-" : "");
    (literal->too_long ? buffer_add_quoted : buffer_add_span)(message, literal->text);
    buffer_add_text(message, matcher->stuck_on_used ? " is used too often" : " is not in the hand");
}
