#include "lib/check/readings.h"

#include "lib/check/evaluate.h"

/* A card, or the result of an earlier step. */
struct stock {
    mpq_srcptr value;
    const char *typed_fraction;
    bool used;
};

struct shape {
    bool is_fraction;
    bool is_negative;
};

struct matcher {
    struct checker *checker;
    const struct program *program;
    size_t count;
    struct stock stock[TF24_MAX_NUMBERS + MOST_LITERALS];

    /* The furthest point at which a reading failed, for the explanation. */
    size_t stuck_at;
    bool stuck_on_sign;
    bool stuck_on_used;
    mpq_srcptr left_over;
};

static bool is_typed_as(const char *typed, struct span above, struct span below)
{
    struct span text = span_of(typed);
    return span_length(text) == span_length(above) + 1 + span_length(below) &&
           memcmp(typed, above.start, span_length(above)) == 0 &&
           typed[span_length(above)] == '/' &&
           memcmp(text.end - span_length(below), below.start, span_length(below)) == 0;
}

/* A fraction counts as a card in lowest terms or as it was typed, but 2/4 is not the card 1/2. */
static bool is_fraction_for(const struct program *program, const struct literal *above,
                            const struct stock *stock)
{
    const struct literal *below = program->instructions[above->denominator].literal;
    if (stock->typed_fraction && is_typed_as(stock->typed_fraction, above->text, below->text))
        return true;
    return !below->too_long && !rational_is_whole(stock->value) &&
           rational_is_whole(above->value) && rational_is_whole(below->value) &&
           integer_same_magnitude(mpq_numref(stock->value), mpq_numref(above->value)) &&
           integer_same_magnitude(mpq_denref(stock->value), mpq_numref(below->value));
}

static struct stock *find_stock(struct matcher *matcher, const struct literal *literal,
                                struct shape shape, bool used)
{
    struct stock *end = literal->too_long ? matcher->stock : matcher->stock + matcher->count;
    for (struct stock *stock = matcher->stock; stock < end; stock++)
        if (stock->used == used && (mpq_sgn(stock->value) < 0) == shape.is_negative &&
            (shape.is_fraction ? is_fraction_for(matcher->program, literal, stock)
                               : rational_same_magnitude(stock->value, literal->value)))
            return stock;
    return NULL;
}

static void match_from(struct matcher *matcher, size_t index);

static void try_shape(struct matcher *matcher, size_t index, struct shape shape)
{
    const struct literal *literal = matcher->program->instructions[index].literal;
    struct stock *stock = find_stock(matcher, literal, shape, false);
    if (stock) {
        stock->used = true;
        matcher->checker->reading.numbers[index] = stock->value;
        match_from(matcher, index + 1);
        stock->used = false;
    } else if (index >= matcher->stuck_at && !shape.is_fraction) {
        matcher->stuck_at = index;
        matcher->stuck_on_sign = shape.is_negative;
        matcher->stuck_on_used = find_stock(matcher, literal, shape, true) != NULL;
    }
}

static void try_signs(struct matcher *matcher, size_t index, bool is_fraction)
{
    const struct program *program = matcher->program;
    bool *absorbed = matcher->checker->reading.absorbed;
    size_t next = index + 1;
    while (next < program->length && absorbed[next])
        next++;
    const bool has_sign =
        next < program->length && program->instructions[next].kind == INSTRUCTION_NEGATE;
    if (has_sign) {
        absorbed[next] = true;
        try_shape(matcher, index, (struct shape){is_fraction, true});
        absorbed[next] = false;
    }
    if (!has_sign || matcher->checker->may_negate)
        try_shape(matcher, index, (struct shape){is_fraction, false});
}

static void match_number(struct matcher *matcher, size_t index)
{
    const size_t below = matcher->program->instructions[index].literal->denominator;
    bool *absorbed = matcher->checker->reading.absorbed;
    if (below != 0) {
        absorbed[below] = absorbed[below + 1] = true;
        try_signs(matcher, index, true);
        absorbed[below] = absorbed[below + 1] = false;
    }
    try_signs(matcher, index, false);
}

static void match_end(struct matcher *matcher)
{
    for (size_t i = 0; i < matcher->count && !matcher->checker->rules->subset; i++) {
        if (!matcher->stock[i].used) {
            matcher->left_over = matcher->stock[i].value;
            return;
        }
    }
    reading_evaluate(matcher->checker);
}

static void match_from(struct matcher *matcher, size_t index)
{
    const struct checker *checker = matcher->checker;
    const struct program *program = matcher->program;
    const size_t count_before = matcher->count;
    for (; index < program->length; index++) {
        const struct instruction *instruction = &program->instructions[index];
        if (instruction->kind == INSTRUCTION_PUSH && !checker->reading.absorbed[index])
            break;
        if (instruction->kind == INSTRUCTION_CLAIM && index + 1 < program->length)
            matcher->stock[matcher->count++] = (struct stock){.value = instruction->literal->value};
    }
    if (checker->reason != TF24_CORRECT && !checker->error) {
        if (index < program->length)
            match_number(matcher, index);
        else
            match_end(matcher);
    }
    matcher->count = count_before;
}

/* Whether the division at the index could be the bar of a fraction, and so no operator at all. */
static bool may_be_fraction_bar(struct matcher *matcher, size_t index)
{
    const struct program *program = matcher->program;
    const bool has_steps = program->instructions[program->length - 1].kind == INSTRUCTION_CLAIM;
    for (size_t i = 0; i < program->literal_count; i++) {
        const struct literal *literal = &program->literals[i];
        if (literal->denominator != 0 && literal->denominator + 1 == index)
            return has_steps || find_stock(matcher, literal, (struct shape){true, false}, false) ||
                   find_stock(matcher, literal, (struct shape){true, true}, false);
    }
    return false;
}

/* A wrong operator outranks wrong numbers, so it is looked for even when no reading fits. */
static const struct instruction *find_forbidden_instruction(struct matcher *matcher)
{
    const struct program *program = matcher->program;
    const unsigned allowed = matcher->checker->rules->operators;
    for (size_t i = 1; i < program->length; i++) {
        const struct instruction *instruction = &program->instructions[i];
        if (instruction->kind == INSTRUCTION_APPLY && !(allowed & instruction->op) &&
            !may_be_fraction_bar(matcher, i))
            return instruction;
        if (instruction->kind == INSTRUCTION_NEGATE && !matcher->checker->may_negate &&
            instruction[-1].kind != INSTRUCTION_PUSH && !may_be_fraction_bar(matcher, i - 1))
            return instruction;
    }
    return NULL;
}

static void explain_numbers(const struct matcher *matcher, struct buffer *message)
{
    const struct program *program = matcher->program;
    const struct literal *literal = program->instructions[matcher->stuck_at].literal;
    if (program->too_many_numbers) {
        buffer_add_text(message, "there are far more numbers than the hand has");
    } else if (matcher->left_over) {
        buffer_add_rational(message, matcher->left_over);
        buffer_add_text(message, " is not used");
    } else {
        buffer_add_text(message, matcher->stuck_on_sign ? "-" : "");
        if (literal->too_long)
            buffer_add_quoted(message, literal->text);
        else
            buffer_add_span(message, literal->text);
        buffer_add_text(message,
                        matcher->stuck_on_used ? " is used too often" : " is not in the hand");
    }
}

void readings_grade(struct checker *checker)
{
    const struct puzzle *puzzle = checker->puzzle;
    struct matcher matcher;
    matcher.checker = checker;
    matcher.program = &checker->program;
    matcher.count = puzzle->size;
    matcher.stuck_at = 0;
    matcher.stuck_on_sign = matcher.stuck_on_used = false;
    matcher.left_over = NULL;
    for (size_t i = 0; i < puzzle->size; i++) {
        const struct card *card = &puzzle->cards[i];
        matcher.stock[i] = (struct stock){
            card->value, card->spelling == SPELLED_FRACTION ? card_text(puzzle, card) : NULL,
            false};
    }

    const struct instruction *forbidden =
        checker->allows_every_operator ? NULL : find_forbidden_instruction(&matcher);
    if (forbidden) {
        checker_refuse(checker, forbidden);
        return;
    }
    if (!checker->program.too_many_numbers)
        match_from(&matcher, 0);
    if (checker->reason == TF24_UNGRADED && !checker->error)
        explain_numbers(&matcher, checker_conclude(checker, TF24_WRONG_NUMBERS));
}
