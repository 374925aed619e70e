#include "lib/check/steps/match_numbers.h"

#include "lib/game/numeral.h"

static const char not_in_hand[] = "%s is not in the hand";
static const char used_too_often[] = "%s is used too often";

/* The number that a literal stands for in one way of reading it. */
struct wanted_number {
    size_t index; /* of the instruction */
    mpq_srcptr value;
    uint64_t denominator; /* as it was written, if that is not in lowest terms; otherwise 0 */
};

static void sort_into_kinds(struct matcher *matcher)
{
    matcher->all = 0;
    const struct table_item *items = matcher->table->items;
    for (size_t i = 0; i < matcher->table->count; i++) {
        const bool is_repeat = i > 0 && !matcher->checker->rules->ordered &&
                               rational_equal(items[i].value, items[i - 1].value) &&
                               items[i].is_result == items[i - 1].is_result &&
                               items[i].denominator == items[i - 1].denominator;
        matcher->kinds[i] = is_repeat ? matcher->kinds[i - 1] : UINT64_C(1) << BITS_OF_COUNT * i;
        matcher->all += matcher->kinds[i];
    }
}

unsigned matcher_items(const struct matcher *matcher, item_counts counts)
{
    unsigned items = 0;
    for (size_t i = 0; i < matcher->table->count; i++) {
        if (counts_fit(0, matcher->kinds[i], counts)) {
            counts -= matcher->kinds[i];
            items |= 1U << i;
        }
    }
    return items;
}

static bool has_value(const void *remembered, const void *value)
{
    return rational_equal(((const struct remembered *)remembered)->value, value);
}

struct remembered *memory_find(trie *memory, mpq_srcptr value)
{
    return trie_find(memory, rational_hash(value), has_value, value);
}

static bool is_new_kind(const struct matcher *matcher, size_t item)
{
    return item == 0 || matcher->kinds[item] != matcher->kinds[item - 1];
}

static void note_stuck(struct matcher *matcher, size_t index, const char *template)
{
    if (index >= matcher->stuck_at) {
        matcher->stuck_at = index;
        matcher->stuck_template = template;
        matcher->stuck_card = NULL;
    }
}

/* Whether the cards can come next in the reading. If not, it notes why. */
static bool may_use(struct matcher *matcher, size_t index, item_counts cards)
{
    const struct rules *rules = matcher->checker->rules;
    if (!counts_fit(matcher->used, cards, matcher->all)) {
        note_stuck(matcher, index, used_too_often);
        return false;
    }
    /* Where the order is kept, each card is a kind of its own. */
    const item_counts first = cards & -cards;
    if (rules->ordered && matcher->used != 0 &&
        (first < matcher->used || (!rules->subset && !(matcher->used & first >> BITS_OF_COUNT)))) {
        note_stuck(matcher, index, "%s is out of order");
        return false;
    }
    return true;
}

static bool match_from(struct matcher *matcher, size_t index);

static bool try_number(struct matcher *matcher, size_t index, mpq_srcptr value, item_counts cards)
{
    program_code(&matcher->checker->program)[index].number = value;
    matcher->used += cards;
    matcher->numbers++;
    const bool goes_on = match_from(matcher, index + 1);
    matcher->numbers--;
    matcher->used -= cards;
    return goes_on;
}

static bool try_items(struct matcher *matcher, const struct wanted_number *wanted)
{
    bool goes_on = true;
    for (size_t i = 0; i < matcher->table->count && goes_on; i++) {
        const struct table_item *item = &matcher->table->items[i];
        if (is_new_kind(matcher, i) && rational_equal(item->value, wanted->value) &&
            (wanted->denominator == 0 || wanted->denominator == item->denominator) &&
            may_use(matcher, wanted->index, matcher->kinds[i]))
            goes_on = try_number(matcher, wanted->index, item->value, matcher->kinds[i]);
    }
    for (const struct remembered *result =
             matcher->memory ? memory_find(matcher->memory, wanted->value) : NULL;
         result && goes_on; result = result->next) {
        if ((wanted->denominator == 0 || wanted->denominator == result->denominator) &&
            may_use(matcher, wanted->index, result->cards)) {
            matcher->operands[matcher->operand_count++] = result;
            goes_on = try_number(matcher, wanted->index, result->value, result->cards);
            matcher->operand_count--;
        }
    }
    return goes_on;
}

/* A literal that is being spelled out with cards, digit by digit. */
struct spelling_state {
    size_t index; /* of the instruction */
    struct span rest;
    numeral written;
    unsigned count;
};

static const char *next_digit(struct span text)
{
    while (!span_is_empty(text) && !is_digit(*text.start))
        text.start++;
    return text.start;
}

static bool skip_digits_of(struct span *text, mpq_srcptr card)
{
    char digits[TF24_MAX_DIGITS + 3];
    if (mpz_sizeinbase(mpq_numref(card), TEN) > TF24_MAX_DIGITS + 1) /* which may be one too many */
        return false;
    for (const char *digit = mpz_get_str(digits, TEN, mpq_numref(card)); *digit; digit++)
        if ((text->start = next_digit(*text)) == text->end || *text->start++ != *digit)
            return false;
    return true;
}

static bool finish_numeral(struct matcher *matcher, struct spelling_state state)
{
    struct checker *checker = matcher->checker;
    struct instruction *push = &program_code(&checker->program)[state.index];
    const struct span text = token_text(push->literal->token);
    size_t decimals = 0;
    for (const char *next = memchr(text.start, '.', span_length(text)); next && next < text.end;
         next++)
        decimals += is_digit(*next);
    mpq_srcptr cards[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < matcher->table->count; i++)
        cards[i] = matcher->table->items[i].value;
    const numeral written =
        numeral_with_point(state.written, decimals, push->literal->token->flags & FLAG_RECURRING);
    if (state.count == 0 || (state.count == 1 && decimals == 0) ||
        !numeral_is_well_formed(checker->scratch, written, state.count, cards, checker->rules))
        return true;
    push->is_numeral = true;
    matcher->numerals++;
    const bool goes_on = try_number(matcher, state.index, push->literal->value, 0);
    matcher->numerals--;
    push->is_numeral = false;
    return goes_on;
}

static bool try_numerals(struct matcher *matcher, struct spelling_state state)
{
    if (next_digit(state.rest) == state.rest.end)
        return finish_numeral(matcher, state);
    bool goes_on = true;
    for (size_t i = 0; i < matcher->table->count && goes_on; i++) {
        const struct table_item *item = &matcher->table->items[i];
        struct spelling_state further = state;
        if (item->is_result || !is_new_kind(matcher, i) ||
            !skip_digits_of(&further.rest, item->value))
            continue;
        if (!may_use(matcher, state.index, matcher->kinds[i])) {
            matcher->stuck_card =
                matcher->stuck_at == state.index ? item->value : matcher->stuck_card;
            continue;
        }
        further.written |= (numeral)i << further.count++ * BITS_OF_INDEX;
        matcher->used += matcher->kinds[i];
        goes_on = try_numerals(matcher, further);
        matcher->used -= matcher->kinds[i];
    }
    return goes_on;
}

/* A minus sign before a number belongs to a negative number, or else is a step. */
static bool try_signs(struct matcher *matcher, const struct wanted_number *wanted)
{
    const struct program *program = &matcher->checker->program;
    struct instruction *next = &program_code(program)[wanted->index + 1];
    const struct instruction *end = program_code(program) + program_length(program);
    while (next < end && next->is_absorbed)
        next++;
    if (next < end && next->op && next->op->id == TF24_NEGATE && !rational_is_zero(wanted->value)) {
        mpq_t negative;
        next->is_absorbed = true;
        const bool goes_on =
            try_items(matcher, &(struct wanted_number){wanted->index,
                                                       rational_negated(negative, wanted->value),
                                                       wanted->denominator});
        next->is_absorbed = false;
        if (!goes_on)
            return false;
    }
    return try_items(matcher, wanted);
}

/* A fraction counts in lowest terms or as it was written, but 2/4 is not the card 1/2. */
static bool try_fraction(struct matcher *matcher, size_t index)
{
    struct instruction *code = program_code(&matcher->checker->program);
    struct instruction *below = &code[code[index].literal->denominator];
    const mpq_srcptr above = code[index].literal->value;
    const mpq_srcptr divisor = below->literal->value;
    bool has_such = matcher->memory != NULL;
    for (size_t i = 0; i < matcher->table->count; i++)
        has_such |= matcher->table->items[i].denominator != 0 ||
                    !rational_is_whole(matcher->table->items[i].value);
    if (!has_such || !rational_is_whole(above) || !rational_is_whole(divisor) ||
        rational_is_zero(divisor))
        return true;
    mpq_t value;
    mpq_init(value);
    mpq_div(value, above, divisor);
    const bool is_lowest =
        !rational_is_whole(value) && mpz_cmp(mpq_denref(value), mpq_numref(divisor)) == 0;
    const uint64_t written = is_lowest ? 0 : LARGER(integer_word(mpq_numref(divisor), 0), 1);
    below[0].is_absorbed = below[1].is_absorbed = true;
    const bool goes_on = try_signs(matcher, &(struct wanted_number){index, value, written});
    below[0].is_absorbed = below[1].is_absorbed = false;
    mpq_clear(value);
    return goes_on;
}

static bool match_from(struct matcher *matcher, size_t index)
{
    const struct program *program = &matcher->checker->program;
    const struct rules *rules = matcher->checker->rules;
    const struct instruction *code = program_code(program);
    const size_t first = index;
    while (index < program_length(program) && (code[index].op || code[index].is_absorbed))
        index++;
    if (!checker_add_work(matcher->checker, index - first + 1))
        return false;
    if (index == program_length(program)) {
        matcher->stuck_at = SIZE_MAX;
        return matcher->visit(matcher->data);
    }
    const struct literal *literal = code[index].literal;
    if (index > matcher->stuck_at || !matcher->stuck_template)
        note_stuck(matcher, index, not_in_hand);
    if ((literal->denominator != 0 && !try_fraction(matcher, index)) ||
        !try_signs(matcher, &(struct wanted_number){index, literal->value, 0}))
        return false;
    if ((!rules->join && !rules->points) || span_has(token_text(literal->token), '/'))
        return true;
    /* 0.4 uses a 0 and a 4, or else stands for .4. */
    struct spelling_state digits = {index, token_text(literal->token), 0, 0};
    return try_numerals(matcher, digits) &&
           (!span_skip(&digits.rest, "0.") || try_numerals(matcher, digits));
}

/* In the usual game the numbers at hand are whole and not negative, so a literal can only be the
 * item that equals it. Returns false in any other game, or if a literal has no such item. */
static bool find_only_reading(struct matcher *matcher)
{
    const struct program *program = &matcher->checker->program;
    const struct rules *rules = matcher->checker->rules;
    const struct card_table *table = matcher->table;
    if (matcher->memory || rules->join || rules->points || rules->ordered)
        return false;
    int64_t words[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < table->count; i++)
        if (!rational_to_word(&words[i], table->items[i].value, INT64_MAX) || words[i] < 0 ||
            table->items[i].denominator != 0)
            return false;
    item_counts used = 0;
    for (size_t k = 0; k < program->literal_count; k++) {
        int64_t word = 0;
        item_counts kind = 0;
        if (!rational_to_word(&word, program->literals[k].value, INT64_MAX))
            return false;
        for (size_t i = 0; i < table->count; i++)
            kind |= words[i] == word ? matcher->kinds[i] : 0;
        if (kind == 0 || !counts_fit(used, kind, matcher->all))
            return false;
        used += kind;
    }
    matcher->used = used;
    matcher->numbers = program->literal_count;
    return true;
}

struct fault matcher_visit(struct matcher *matcher)
{
    enum { LONGEST_SHOWN = 40 };
    struct checker *checker = matcher->checker;
    sort_into_kinds(matcher);
    matcher->used = matcher->numbers = matcher->numerals = matcher->operand_count = 0;
    if (find_only_reading(matcher)) {
        matcher->visit(matcher->data);
        return no_fault();
    }
    matcher->stuck_at = 0;
    matcher->stuck_template = NULL;
    match_from(matcher, 0);
    if (matcher->stuck_at == SIZE_MAX || checker->error)
        return no_fault();
    if (matcher->stuck_card)
        return FAULT(TF24_WRONG_NUMBERS, matcher->stuck_template, AS_NUMBER(matcher->stuck_card));
    const struct literal *literal = program_code(&checker->program)[matcher->stuck_at].literal;
    const struct span text = token_text(literal->token);
    for (size_t i = 0; i < checker->puzzle->size && matcher->stuck_template == not_in_hand; i++)
        if (mpq_equal(checker->puzzle->cards[i].value, literal->value))
            matcher->stuck_template = used_too_often;
    return FAULT(TF24_WRONG_NUMBERS, matcher->stuck_template,
                 span_length(text) > LONGEST_SHOWN ? AS_QUOTED(text) : AS_TEXT(text));
}
