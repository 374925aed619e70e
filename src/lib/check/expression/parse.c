/* expression = ["+"] factor { [between] factor }, grouped by the priorities of the operator table
 * factor     = { "-" } operand { power }
 * operand    = primary { after }
 * primary    = number | group | "\frac" group group | before (group | factor without powers)
 * group      = opening expression closing */
#include "lib/check/expression/parse.h"

#include "lib/game/numeral.h"
#include "lib/text/number.h"

/* A step's result may have the digits of all the cards, both above and below its line. */
enum { MOST_DIGITS_OF_RESULT = 2 * TF24_MAX_NUMBERS * (TF24_MAX_DIGITS + 1) };

struct parser {
    struct checker *checker;
    struct program *program;
    struct fault *fault; /* the first; once it is set, the parser sees no more tokens */
    bool *is_too_deep;
    struct stretch carried;
    struct stretch rest;
    const struct token *token;
    enum token_kind last_kind;
    unsigned depth;
};

/* What is known of a term once it has been parsed. */
struct term {
    struct literal *literal; /* if the term is one number, with or without a sign */
    bool is_signed;
};

static const struct token end_token = {"", .kind = TOKEN_END};

static inline void advance(struct parser *parser)
{
    struct stretch *rest = &parser->rest;
    parser->last_kind = parser->token->kind;
    rest->first = tokens_skip(rest->first, rest->end, KIND(MARKUP));
    parser->token = rest->first < rest->end && !parser->fault->reason ? rest->first++ : &end_token;
}

static void fail(struct parser *parser, const char *template, const struct token *token)
{
    if (!parser->fault->reason)
        *parser->fault = FAULT(TF24_WRONG_SYNTAX, template, AS_QUOTED(token_text(token)));
    advance(parser);
}

static void fail_on_token(struct parser *parser, const char *template)
{
    const enum token_kind kind = parser->token->kind;
    fail(parser,
         kind == TOKEN_END        ? "expected a number, but found the end"
         : kind >= TOKEN_BAD_SIGN ? "%s is not a number, an operator or a bracket"
                                  : template,
         parser->token);
}

static inline void emit(struct parser *parser, const struct op *op, struct literal *literal)
{
    struct instruction *instruction =
        buffer_extend(&parser->program->instructions, sizeof *instruction);
    if (instruction)
        *instruction = (struct instruction){op, literal, .number = literal ? literal->value : NULL};
}

static bool read_number(const struct checker *checker, mpq_ptr value, struct span text)
{
    enum spelling spelling = SPELLED_WHOLE;
    return !number_read(
        value, &spelling, text,
        (struct number_syntax){MOST_DIGITS_OF_RESULT, checker->rules->faces_are_ten});
}

/* Reads a number without the commas between its thousands, or its mark of recurrence. */
static bool read_digits(struct checker *checker, mpq_ptr value, struct span text)
{
    const char *point = span_find(text, ".");
    buffer_clear(&checker->digits);
    for (const char *next = text.start; next < text.end; next++)
        if (is_digit(*next) || next == point)
            buffer_add_char(&checker->digits, *next);
    return checker_check_buffer(checker, &checker->digits) &&
           read_number(checker, value, span_of(buffer_text(&checker->digits)));
}

static bool read_mixed_number(struct checker *checker, mpq_ptr value, struct span text)
{
    const struct span whole = {text.start, digits_end(text.start, text.end)};
    mpq_t fraction;
    mpq_init(fraction);
    const bool is_read =
        read_number(checker, value, whole) &&
        read_number(checker, fraction, span_trim((struct span){whole.end, text.end}));
    mpq_add(value, value, fraction);
    mpq_clear(fraction);
    return is_read;
}

bool parse_number(struct checker *checker, mpq_ptr value, const struct token *token)
{
    const struct span text = token_text(token);
    if (!(token->flags & (FLAG_GROUPED | FLAG_RECURRING)))
        return read_number(checker, value, text);
    if (span_has(text, '/'))
        return read_mixed_number(checker, value, text);
    if (!read_digits(checker, value, text))
        return false;
    if (token->flags & FLAG_RECURRING)
        numeral_make_recur(value);
    return true;
}

static struct literal *emit_literal(struct parser *parser)
{
    struct program *program = parser->program;
    struct literal *literal = &program->literals[program->literal_count];
    if (program->literal_count == MOST_LITERALS ||
        !parse_number(parser->checker, literal->value, parser->token)) {
        *parser->fault = FAULT(TF24_WRONG_NUMBERS,
                               program->literal_count == MOST_LITERALS
                                   ? "there are far more numbers than the hand has"
                                   : "%s is not in the hand",
                               AS_QUOTED(token_text(parser->token)));
        return NULL;
    }
    program->literal_count++;
    literal->token = parser->token;
    literal->denominator = 0;
    emit(parser, NULL, literal);
    return literal;
}

/* A slash between two plain numbers may be the bar of a fraction, which needs no operator. */
static inline void emit_operator(struct parser *parser, const struct token *sign,
                                 const struct op *op, struct term left, struct term right)
{
    if (op->id == TF24_DIVIDE && left.literal && right.literal && !right.is_signed)
        left.literal->denominator = program_length(parser->program) - 1;
    else if (!(op->id & parser->checker->rules->operators) && !parser->program->foreign_operator)
        parser->program->foreign_operator = sign;
    emit(parser, op, NULL);
}

static struct term parse_whole(struct parser *parser);
static struct term parse_factor(struct parser *parser, enum priority weakest);

/* The limit is on what could be an answer. Brackets that never close are just bad syntax. */
static void go_deeper(struct parser *parser)
{
    if (++parser->depth <= TF24_MAX_NESTING || parser->fault->reason)
        return;
    size_t open = 0;
    for (const struct token *token = parser->rest.first; token < parser->rest.end; token++)
        open += token->kind == TOKEN_CLOSE;
    const bool is_unclosed = parser->token->kind == TOKEN_OPEN && open < parser->depth;
    fail(parser, "%s is never closed", parser->token);
    *parser->is_too_deep = !is_unclosed;
    if (!is_unclosed)
        parser->fault->why =
            *PHRASE("the answer is nested more than %s deep", AS_COUNT(TF24_MAX_NESTING));
}

static struct term parse_group(struct parser *parser)
{
    const struct token *opening = parser->token;
    if (opening->kind != TOKEN_OPEN) {
        fail_on_token(parser, "expected a brace, but found %s");
        return (struct term){0};
    }
    go_deeper(parser);
    advance(parser);
    const struct term inside = parse_whole(parser);
    const char open = token_text(opening).end[-1];
    parser->depth--;
    if (parser->token->kind == TOKEN_END)
        fail(parser, "%s is never closed", opening);
    else if (parser->token->kind != TOKEN_CLOSE)
        fail_on_token(parser, "expected an operator, but found %s");
    else if (token_text(parser->token).end[-1] != (open == '(' ? ')' : open == '[' ? ']' : '}'))
        fail(parser, "%s closes another kind of bracket", parser->token);
    advance(parser);
    return inside;
}

static struct term parse_primary(struct parser *parser)
{
    const struct token *token = parser->token;
    struct term term = {0};
    if (token->kind == TOKEN_NUMBER) {
        term.literal = emit_literal(parser);
        advance(parser);
    } else if (token->kind == TOKEN_OPEN) {
        parse_group(parser);
    } else if (token_has_position(token, POSITION_BEFORE)) {
        go_deeper(parser);
        advance(parser);
        if (parser->token->kind == TOKEN_OPEN)
            parse_group(parser);
        else
            parse_factor(parser, PRIORITY_UNARY);
        parser->depth--;
        emit_operator(parser, token, token_operator(token), term, term);
    } else if (token->kind == TOKEN_FRACTION) {
        advance(parser);
        const struct term above = parse_group(parser);
        emit_operator(parser, token, operator_of(TF24_DIVIDE), above, parse_group(parser));
    } else {
        fail_on_token(parser, "expected a number, but found %s");
    }
    return term;
}

/* Parses the carried result as if it stood in brackets, and goes back to the expression. */
static struct term parse_carried(struct parser *parser)
{
    struct parser inner = *parser;
    inner.rest = parser->carried;
    inner.carried = parser->carried = (struct stretch){NULL, NULL};
    advance(&inner);
    parse_whole(&inner);
    return (struct term){0};
}

static struct term parse_factor(struct parser *parser, enum priority weakest)
{
    const bool is_carried = parser->carried.first != NULL;
    size_t minus_signs = 0;
    for (; !is_carried && token_is(parser->token, TF24_SUBTRACT); advance(parser))
        minus_signs++;
    struct term term = is_carried ? parse_carried(parser) : parse_primary(parser);
    for (const struct op *op = NULL; (op = token_operator(parser->token)) &&
                                     op->priority >= weakest && op->position != POSITION_BEFORE;) {
        const struct token *sign = parser->token;
        advance(parser);
        if (op->position == POSITION_BETWEEN)
            parse_factor(parser, op->groups_right ? op->priority : PRIORITY_UNARY);
        term.literal = NULL;
        emit_operator(parser, sign, op, term, term);
    }
    term.is_signed = minus_signs > 0;
    for (; minus_signs > 0; minus_signs--)
        emit(parser, operator_of(TF24_NEGATE), NULL);
    return term;
}

/* Factors may stand side by side, except where that has two meanings: 1 2, 2\frac{1}{2}, 8/2(3). */
static bool is_implied_product(struct parser *parser, const struct op *last_op)
{
    const enum token_kind kind = parser->token->kind;
    if (kind != TOKEN_OPEN && !token_has_position(parser->token, POSITION_BEFORE) &&
        !((kind == TOKEN_NUMBER || kind == TOKEN_FRACTION) && parser->last_kind == TOKEN_CLOSE))
        return false;
    if (last_op && last_op->id == TF24_DIVIDE)
        fail(parser, "a product without its sign is ambiguous after a division; put * before %s",
             parser->token);
    return !parser->fault->reason;
}

static struct term parse_operations(struct parser *parser, enum priority weakest)
{
    static const struct token times = {"*", 1, .kind = TOKEN_OPERATOR};
    struct term last = parse_factor(parser, PRIORITY_POWER);
    for (const struct op *op = NULL;;) {
        const struct token *sign = parser->token;
        if (token_has_position(sign, POSITION_BETWEEN) &&
            token_operator(sign)->priority >= weakest) {
            op = token_operator(sign);
            advance(parser);
        } else if (weakest <= PRIORITY_PRODUCT && is_implied_product(parser, op)) {
            op = operator_of(TF24_MULTIPLY);
            sign = &times;
        } else {
            return op ? (struct term){0} : last;
        }
        const struct term next = parse_operations(parser, op->priority + 1);
        emit_operator(parser, sign, op, last, next);
        last = next;
    }
}

static struct term parse_whole(struct parser *parser)
{
    if (!parser->carried.first && token_is(parser->token, TF24_ADD))
        advance(parser);
    return parse_operations(parser, PRIORITY_SUM);
}

struct fault parse(struct checker *checker, struct program *program, struct stretch carried,
                   struct stretch expression, bool *is_too_deep)
{
    struct fault fault = no_fault();
    struct parser parser = {
        checker, program, &fault, is_too_deep, carried, expression, .token = &end_token};
    buffer_clear(&program->instructions);
    program->literal_count = 0;
    program->foreign_operator = NULL;
    *is_too_deep = false;
    advance(&parser);
    parse_whole(&parser);
    if (parser.token->kind == TOKEN_CLOSE)
        fail(&parser, "%s closes nothing", parser.token);
    else if (parser.token->kind != TOKEN_END)
        fail_on_token(&parser, "expected an operator, but found %s");
    checker_check_buffer(checker, &program->instructions);
    return fault;
}
