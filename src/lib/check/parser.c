/* expression = ["+"] factor { [between] factor }, grouped by the priorities of the operator table
 * factor     = { "-" } operand { power }
 * operand    = primary { after }
 * primary    = number | group | "\frac" group group | before (group | factor without powers)
 * group      = opening expression closing */
#include "lib/check/parser.h"

#include "lib/check/lexer.h"
#include "lib/text/number.h"

/* A step's result may have the digits of all the cards, both above and below its line. */
enum { MOST_DIGITS_OF_RESULT = 2 * TF24_MAX_NUMBERS * (TF24_MAX_DIGITS + 1) };

struct parser {
    struct program *program;
    struct buffer *message;
    const struct rules *rules;
    enum parse_fault fault;
    struct span text;
    struct span rest;
    struct token token;
    enum token_kind last_kind;
    unsigned depth;
    unsigned prefixes; /* that are open */
};

/* What is known of a term once it has been parsed. */
struct term {
    struct literal *literal; /* if the term is one number, with or without a sign */
    bool is_signed;
};

static void advance(struct parser *parser)
{
    parser->last_kind = parser->token.kind;
    if (parser->fault)
        parser->rest.start = parser->rest.end;
    lexer_next(&parser->token, &parser->rest);
}

static void parse_fail(struct parser *parser, const char *before, struct span culprit,
                       const char *after)
{
    if (!parser->fault) {
        parser->fault = PARSE_SYNTAX;
        buffer_clear(parser->message);
        buffer_add_text(parser->message, before);
        if (!span_is_empty(culprit))
            buffer_add_quoted(parser->message, culprit);
        buffer_add_text(parser->message, after);
    }
    advance(parser);
}

static void fail_on_token(struct parser *parser, const char *expected)
{
    const struct token token = parser->token;
    const char *place = token.text.start;
    if (span_is(token.text, ",") && place > parser->text.start && is_digit(place[-1]) &&
        place + 1 < parser->text.end && is_digit(place[1]))
        parse_fail(parser, "", (struct span){place - 1, place + 2}, DECIMAL_COMMA_FAULT);
    else if (token.kind >= TOKEN_EQUALS)
        parse_fail(parser, "", token.text, " is not a number, an operator or a bracket");
    else
        parse_fail(parser, expected, token.text, token.kind == TOKEN_END ? "the end" : "");
}

static void emit(struct parser *parser, enum instruction_kind kind, tf24_operator op,
                 struct literal *literal)
{
    struct program *program = parser->program;
    program->too_many_numbers |= program->length == MOST_INSTRUCTIONS;
    if (!program->too_many_numbers)
        program->instructions[program->length++] = (struct instruction){kind, op, literal};
}

/* A fourth minus sign in a row means no more than the second did. */
static void emit_negation(struct parser *parser)
{
    struct program *program = parser->program;
    size_t run = 0;
    while (run < program->length &&
           program->instructions[program->length - 1 - run].kind == INSTRUCTION_NEGATE)
        run++;
    if (run == MOST_NEGATIONS_IN_A_ROW)
        program->length--;
    else
        emit(parser, INSTRUCTION_NEGATE, 0, NULL);
}

static struct literal *emit_literal(struct parser *parser, struct span text)
{
    struct program *program = parser->program;
    program->too_many_numbers |= program->literal_count == MOST_LITERALS;
    if (program->too_many_numbers)
        return NULL;
    struct literal *literal = &program->literals[program->literal_count++];
    enum spelling spelling = SPELLED_WHOLE;
    const struct number_syntax syntax = {MOST_DIGITS_OF_RESULT, parser->rules->faces_are_ten};
    const enum number_fault fault = number_read(literal->value, &spelling, text, syntax);
    literal->text = text;
    literal->too_long = fault == NUMBER_TOO_LONG;
    literal->denominator = 0;
    emit(parser, INSTRUCTION_PUSH, 0, literal);
    return literal;
}

static void emit_operator(struct parser *parser, tf24_operator op, struct term left,
                          struct term right)
{
    if (op == TF24_DIVIDE && left.literal && right.literal && !right.is_signed)
        left.literal->denominator = parser->program->length - 1;
    emit(parser, INSTRUCTION_APPLY, op, NULL);
}

static bool is_at(const struct parser *parser, enum position position)
{
    return parser->token.op && parser->token.op->position == position;
}

static void pass_operator(struct parser *parser)
{
    if (!(parser->token.op->id & (ARITHMETIC | parser->rules->operators)) &&
        !parser->program->foreign_operator.start)
        parser->program->foreign_operator = parser->token.text;
    advance(parser);
}

static struct term parse_whole(struct parser *parser);

static bool brackets_match(struct span opening, struct span closing)
{
    const char open = opening.end[-1];
    return closing.end[-1] == (open == '(' ? ')' : open == '[' ? ']' : '}');
}

/* The limit is on what could be an answer. Brackets that never close are just bad syntax. */
static void refuse_depth(struct parser *parser, struct span opening)
{
    size_t depth = parser->depth;
    while (depth > 0 && parser->token.kind != TOKEN_END) {
        advance(parser);
        depth += parser->token.kind == TOKEN_OPEN;
        depth -= parser->token.kind == TOKEN_CLOSE;
    }
    parse_fail(parser, "", opening, " is never closed");
    if (depth == 0) {
        parser->fault = PARSE_TOO_DEEP;
        buffer_clear(parser->message);
        buffer_printf(parser->message, "brackets are nested more than %d deep", TF24_MAX_NESTING);
    }
}

static struct term parse_group(struct parser *parser)
{
    const struct span opening = parser->token.text;
    if (parser->token.kind != TOKEN_OPEN) {
        fail_on_token(parser, "expected a brace, but found ");
        return (struct term){0};
    }
    if (++parser->depth > TF24_MAX_NESTING)
        refuse_depth(parser, opening);
    advance(parser);
    const struct term inside = parse_whole(parser);
    parser->depth--;
    if (parser->token.kind == TOKEN_END)
        parse_fail(parser, "", opening, " is never closed");
    else if (parser->token.kind != TOKEN_CLOSE)
        fail_on_token(parser, "expected an operator, but found ");
    else if (!brackets_match(opening, parser->token.text))
        parse_fail(parser, "", parser->token.text, " closes another kind of bracket");
    advance(parser);
    return inside;
}

static struct term parse_factor(struct parser *parser, enum priority weakest);

/* Past the most that could be evaluated, what is nested is only passed over. */
static void parse_prefixed(struct parser *parser)
{
    const struct op *op = parser->token.op;
    parser->program->too_many_numbers |= ++parser->prefixes > MOST_LITERALS;
    do
        pass_operator(parser);
    while (parser->program->too_many_numbers &&
           (is_at(parser, POSITION_BEFORE) || token_is(parser->token, TF24_SUBTRACT)));
    if (parser->token.kind == TOKEN_OPEN)
        parse_group(parser);
    else
        parse_factor(parser, PRIORITY_UNARY);
    parser->prefixes--;
    emit(parser, INSTRUCTION_APPLY_UNARY, op->id, NULL);
}

static struct term parse_primary(struct parser *parser)
{
    struct term term = {0};
    if (parser->token.kind == TOKEN_NUMBER) {
        term.literal = emit_literal(parser, parser->token.text);
        advance(parser);
    } else if (parser->token.kind == TOKEN_OPEN) {
        parse_group(parser);
    } else if (is_at(parser, POSITION_BEFORE)) {
        parse_prefixed(parser);
    } else if (parser->token.kind == TOKEN_FRACTION) {
        advance(parser);
        const struct term above = parse_group(parser);
        emit_operator(parser, TF24_DIVIDE, above, parse_group(parser));
    } else {
        fail_on_token(parser, "expected a number, but found ");
    }
    return term;
}

static struct term parse_factor(struct parser *parser, enum priority weakest)
{
    size_t minus_signs = 0;
    for (; token_is(parser->token, TF24_SUBTRACT); advance(parser))
        minus_signs++;
    struct term term = parse_primary(parser);
    while (parser->token.op && parser->token.op->priority >= weakest &&
           !is_at(parser, POSITION_BEFORE)) {
        const struct op *op = parser->token.op;
        const bool is_unary = op->position == POSITION_AFTER;
        pass_operator(parser);
        if (!is_unary)
            parse_factor(parser, op->groups_right && !parser->program->too_many_numbers
                                     ? op->priority
                                     : PRIORITY_UNARY);
        emit(parser, is_unary ? INSTRUCTION_APPLY_UNARY : INSTRUCTION_APPLY, op->id, NULL);
        term.literal = NULL;
    }
    term.is_signed = minus_signs > 0;
    for (; minus_signs > 0; minus_signs--)
        emit_negation(parser);
    return term;
}

/* Factors may stand side by side, except where that has two meanings: 1 2, 2\frac{1}{2}, 8/2(3). */
static bool is_implied_product(struct parser *parser, const struct op *last_op)
{
    const enum token_kind kind = parser->token.kind;
    if (kind != TOKEN_OPEN && !is_at(parser, POSITION_BEFORE) &&
        !((kind == TOKEN_NUMBER || kind == TOKEN_FRACTION) && parser->last_kind == TOKEN_CLOSE))
        return false;
    if (last_op && last_op->id == TF24_DIVIDE)
        parse_fail(parser,
                   "a product without its sign is ambiguous after a division; put * before ",
                   parser->token.text, "");
    return !parser->fault;
}

static struct term parse_operations(struct parser *parser, enum priority weakest)
{
    struct term last = parse_factor(parser, PRIORITY_POWER);
    for (const struct op *op = NULL;;) {
        if (is_at(parser, POSITION_BETWEEN) && parser->token.op->priority >= weakest) {
            op = parser->token.op;
            pass_operator(parser);
        } else if (weakest <= PRIORITY_PRODUCT && is_implied_product(parser, op)) {
            op = operator_of(TF24_MULTIPLY);
        } else {
            return op ? (struct term){0} : last;
        }
        const struct term next = parse_operations(parser, op->priority + 1);
        emit_operator(parser, op->id, last, next);
        last = next;
    }
}

static struct term parse_whole(struct parser *parser)
{
    if (token_is(parser->token, TF24_ADD))
        advance(parser);
    return parse_operations(parser, PRIORITY_SUM);
}

void program_for_each_rational(struct program *program, void (*action)(mpq_ptr))
{
    for (size_t i = 0; i < MOST_LITERALS; i++)
        action(program->literals[i].value);
}

enum parse_fault parse_expression(struct program *program, struct span text,
                                  const struct rules *rules, struct buffer *message)
{
    program->length = program->literal_count = 0;
    program->too_many_numbers = false;
    program->foreign_operator.start = NULL;
    struct parser parser = {
        program, message, rules, PARSE_SOUND, text, text, {TOKEN_END, NULL, text}, TOKEN_END, 0, 0};
    advance(&parser);
    parse_whole(&parser);
    if (parser.token.kind == TOKEN_CLOSE)
        parse_fail(&parser, "", parser.token.text, " closes nothing");
    else if (parser.token.kind != TOKEN_END)
        fail_on_token(&parser, "expected an operator, but found ");
    return parser.fault;
}
