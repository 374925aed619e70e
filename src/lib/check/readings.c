#include "lib/check/readings.h"

struct shape {
    bool is_fraction;
    bool is_negative;
};

void stock_fill(struct stock *stock, const struct puzzle *puzzle)
{
    stock->cards = puzzle->size;
    for (stock->count = 0; stock->count < puzzle->size; stock->count++) {
        const struct card *card = &puzzle->cards[stock->count];
        struct stock_item *item = &stock->items[stock->count];
        item->value = card->value;
        item->is_card = !card->is_result;
        item->above.start = item->above.end = NULL;
        if (card->spelling == SPELLED_FRACTION) {
            const struct span text = span_of(card_text(puzzle, card));
            item->above = (struct span){text.start, digits_end(text.start, text.end)};
            item->below = (struct span){item->above.end + 1, text.end};
        }
    }
}

void extents_of_cards(struct extent *extents)
{
    for (unsigned card = 0; card < TF24_MAX_NUMBERS; card++)
        extents[card] = (struct extent){(uint8_t)card, (uint8_t)card};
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

/* Extends the cards that are covered, if the order allows the item to come next. */
static bool cover(struct matcher *matcher, size_t item)
{
    if (!matcher->rules->ordered)
        return true;
    const struct extent next = matcher->extents[item];
    struct extent *covered = &matcher->covered;
    if (covered->first != NO_CARD &&
        (matcher->rules->subset ? next.first <= covered->last : next.first != covered->last + 1))
        return false;
    *covered = (struct extent){SMALLER(covered->first, next.first), next.last};
    return true;
}

/* The digits of a literal that are still to be written with cards. */
struct spelling_out {
    size_t index; /* of the instruction */
    const char *next;
    numeral written;
    unsigned count;
};

static bool pass_digits(const char **next, const char *end, mpq_srcptr card)
{
    char digits[TF24_MAX_DIGITS + 2];
    if (mpz_sizeinbase(mpq_numref(card), 10) > TF24_MAX_DIGITS)
        return false;
    const char *digit = mpz_get_str(digits, 10, mpq_numref(card));
    for (; *digit && *next < end; ++*next)
        if (**next != '.' && **next != *digit++)
            return false;
    return !*digit;
}

static bool finish_numeral(struct matcher *matcher, struct spelling_out out, uint64_t used)
{
    struct evaluator *evaluator = matcher->evaluator;
    const struct literal *literal = evaluator->program.instructions[out.index].literal;
    const char *point = memchr(literal->text.start, '.', span_length(literal->text));
    const numeral written = out.written | (numeral)(point ? literal->text.end - point - 1 : 0)
                                              << DECIMALS_SHIFT;
    mpq_srcptr cards[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < matcher->stock->cards; i++)
        cards[i] = matcher->stock->items[i].value;
    struct rules unbounded = *matcher->rules; /* a number past the bound breaks a rule instead */
    unbounded.max = unbounded.operators = 0;
    if ((out.count == 1 && !point) ||
        !numeral_value(evaluator->results[0], written, out.count, cards, &unbounded))
        return true;
    evaluator->reading.numbers[out.index] = literal->value;
    evaluator->reading.is_written[out.index] = true;
    matcher->numerals++;
    const bool goes_on = match_from(matcher, out.index + 1, used);
    matcher->numerals--;
    evaluator->reading.is_written[out.index] = false;
    return goes_on;
}

static bool try_numerals(struct matcher *matcher, struct spelling_out out, uint64_t used)
{
    const char *end = matcher->evaluator->program.instructions[out.index].literal->text.end;
    if (out.next == end)
        return finish_numeral(matcher, out, used);
    const struct extent covered = matcher->covered;
    const struct stock_item *items = matcher->stock->items;
    bool goes_on = true;
    for (size_t card = 0; card < matcher->stock->cards && goes_on; card++) {
        bool repeats = false;
        for (size_t other = 0; other < card && !matcher->rules->ordered; other++)
            repeats |= !(used >> other & 1) && items[other].is_card &&
                       mpq_equal(items[other].value, items[card].value);
        struct spelling_out further = {out.index, out.next,
                                       out.written | (numeral)card << out.count * BITS_OF_INDEX,
                                       out.count + 1};
        if (!(used >> card & 1) && items[card].is_card && !repeats &&
            pass_digits(&further.next, end, items[card].value) && cover(matcher, card))
            goes_on = try_numerals(matcher, further, used | UINT64_C(1) << card);
        matcher->covered = covered;
    }
    return goes_on;
}

/* Equal items are interchangeable, unless they have their places or only some can be joined. */
static bool try_shape(struct matcher *matcher, size_t index, uint64_t used, struct shape shape)
{
    const struct rules *rules = matcher->rules;
    const struct literal *literal = matcher->evaluator->program.instructions[index].literal;
    const struct extent covered = matcher->covered;
    const bool has_numerals = rules->join || rules->points;
    bool is_found = false;
    bool is_out_of_order = false;
    for (uint64_t candidates = ~used;;) {
        const size_t item = find_item(matcher, literal, shape, candidates);
        if (item == MOST_IN_STOCK)
            break;
        const bool is_in_order = cover(matcher, item);
        is_found |= is_in_order;
        is_out_of_order |= !is_in_order;
        matcher->evaluator->reading.numbers[index] = matcher->stock->items[item].value;
        if (is_in_order && !match_from(matcher, index + 1, used | UINT64_C(1) << item))
            return false;
        matcher->covered = covered;
        if (!rules->ordered && (!has_numerals || !matcher->stock->items[item].is_card))
            break;
        candidates &= ~(UINT64_C(1) << item);
        for (size_t card = 0; card < matcher->stock->cards && !rules->ordered; card++)
            candidates &= ~((uint64_t)matcher->stock->items[card].is_card << card);
    }
    if (!is_found && index >= matcher->stuck_at && !shape.is_fraction) {
        matcher->stuck_at = index;
        matcher->stuck_on_sign = shape.is_negative;
        matcher->stuck_on_order = is_out_of_order;
        matcher->stuck_on_used = find_item(matcher, literal, shape, used) < MOST_IN_STOCK;
    }
    return !has_numerals || shape.is_fraction || shape.is_negative || literal->too_long ||
           try_numerals(matcher, (struct spelling_out){index, literal->text.start, 0, 0}, used);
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
    matcher->covered.first = NO_CARD;
    matcher->numerals = 0;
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

const struct instruction *readings_find_forbidden(const struct matcher *matcher)
{
    const struct rules *rules = matcher->rules;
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
    buffer_add_text(message, matcher->stuck_on_order  ? " is out of order"
                             : matcher->stuck_on_used ? " is used too often"
                                                      : " is not in the hand");
}
