/* sum     = product { ("+" | "-") product }
 * product = factor { ["*" | "/"] factor }
 * factor  = { "-" } primary
 * primary = number | group | "\frac" group group
 * group   = opening sum closing
 *
 * Foreign operators are parsed too, so that they can be told from bad syntax. */
#include "lib/check/parser.h"

#include "lib/rules.h"
#include "lib/text/number.h"

/* A step's result may have the digits of all the cards, both above and below its line. */
enum { MOST_DIGITS_OF_RESULT = 2 * TF24_MAX_NUMBERS * (TF24_MAX_DIGITS + 1) };

/* What is known of a piece of the text once it has been parsed. */
struct piece {
    struct literal *literal; /* if the piece is one number, with or without a sign */
    bool is_signed;
};

static void advance(struct parser *parser)
{
    parser->last_kind = parser->token.kind;
    parser->token =
        parser->fault ? (struct token){TOKEN_END, 0, parser->rest} : lexer_next(&parser->rest);
}

void parse_fail(struct parser *parser, const char *before, struct span culprit, const char *after)
{
    if (!parser->fault) {
        parser->fault = PARSE_SYNTAX;
        buffer_add_text(parser->message, before);
        if (!span_is_empty(culprit))
            buffer_add_quoted(parser->message, culprit.start, span_length(culprit));
        buffer_add_text(parser->message, after);
    }
    advance(parser);
}

static void fail_on_token(struct parser *parser, const char *expected)
{
    const struct token token = parser->token;
    if (token.kind == TOKEN_UNKNOWN)
        parse_fail(parser, "", token.text, " is not a number, an operator or a bracket");
    else
        parse_fail(parser, expected, token.text, token.kind == TOKEN_END ? "the end" : "");
}

static void emit(struct parser *parser, enum instruction_kind kind, tf24_operator op,
                 struct literal *literal)
{
    struct program *program = parser->program;
    if (program->length < MOST_INSTRUCTIONS && !program->too_many_numbers)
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

static struct literal *emit_literal(struct parser *parser, enum instruction_kind kind,
                                    struct span text)
{
    struct program *program = parser->program;
    program->too_many_numbers |= program->literal_count == MOST_LITERALS;
    if (program->too_many_numbers)
        return NULL;
    struct literal *literal = &program->literals[program->literal_count++];
    enum spelling spelling = SPELLED_WHOLE;
    const struct number_syntax syntax = {MOST_DIGITS_OF_RESULT, parser->faces_are_ten};
    const enum number_fault fault = number_read(literal->value, &spelling, text, syntax);
    literal->text = text;
    literal->too_long = fault == NUMBER_TOO_LONG;
    literal->denominator = 0;
    if (fault && kind == INSTRUCTION_CLAIM)
        parse_fail(parser, "a step must end in its result, not in ", text,
                   span_is_empty(text) ? "'='" : "");
    emit(parser, kind, 0, literal);
    return literal;
}

static void emit_operator(struct parser *parser, tf24_operator op, struct piece left,
                          struct piece right)
{
    if (op == TF24_DIVIDE && left.literal && right.literal && !right.is_signed)
        left.literal->denominator = parser->program->length - 1;
    emit(parser, INSTRUCTION_APPLY, op, NULL);
}

static void pass_foreign_operator(struct parser *parser)
{
    if (!parser->program->foreign_operator.start)
        parser->program->foreign_operator = parser->token.text;
    advance(parser);
}

static struct piece parse_sum(struct parser *parser);

static bool brackets_match(struct span opening, struct span closing)
{
    const char open = opening.end[-1];
    return closing.end[-1] == (open == '(' ? ')' : open == '[' ? ']' : '}');
}

static struct piece parse_group(struct parser *parser)
{
    const struct span opening = parser->token.text;
    if (parser->token.kind != TOKEN_OPEN) {
        fail_on_token(parser, "expected a brace, but found ");
        return (struct piece){0};
    }
    if (++parser->depth > TF24_MAX_NESTING) {
        parser->fault = PARSE_TOO_DEEP;
        buffer_printf(parser->message, "brackets are nested more than %d deep", TF24_MAX_NESTING);
    }
    advance(parser);
    const struct piece inside = parse_sum(parser);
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

static struct piece parse_primary(struct parser *parser)
{
    struct piece piece = {0};
    if (parser->token.kind == TOKEN_NUMBER) {
        piece.literal = emit_literal(parser, INSTRUCTION_PUSH, parser->token.text);
        advance(parser);
    } else if (parser->token.kind == TOKEN_OPEN) {
        parse_group(parser);
    } else if (parser->token.kind == TOKEN_FRACTION) {
        advance(parser);
        const struct piece above = parse_group(parser);
        emit_operator(parser, TF24_DIVIDE, above, parse_group(parser));
    } else {
        fail_on_token(parser, "expected a number, but found ");
    }
    return piece;
}

static struct piece parse_factor(struct parser *parser)
{
    size_t minus_signs = 0;
    while (parser->token.op == TF24_SUBTRACT || parser->token.kind == TOKEN_FOREIGN_PREFIX) {
        minus_signs += parser->token.op == TF24_SUBTRACT;
        if (parser->token.op)
            advance(parser);
        else
            pass_foreign_operator(parser);
    }
    struct piece piece = parse_primary(parser);
    while (parser->token.kind == TOKEN_FOREIGN_POSTFIX)
        pass_foreign_operator(parser);
    piece.is_signed = minus_signs > 0;
    for (; minus_signs > 0; minus_signs--)
        emit_negation(parser);
    return piece;
}

/* Factors may stand side by side, except where that has two meanings: 1 2, 2\frac{1}{2}, 8/2(3). */
static bool is_implied_product(struct parser *parser, tf24_operator last_op)
{
    const enum token_kind kind = parser->token.kind;
    if (kind != TOKEN_OPEN && kind != TOKEN_FOREIGN_PREFIX &&
        !((kind == TOKEN_NUMBER || kind == TOKEN_FRACTION) && parser->last_kind == TOKEN_CLOSE))
        return false;
    if (last_op == TF24_DIVIDE)
        parse_fail(parser,
                   "a product without its sign is ambiguous after a division; put * before ",
                   parser->token.text, "");
    return !parser->fault;
}

static struct piece parse_product(struct parser *parser)
{
    struct piece last = parse_factor(parser);
    for (tf24_operator op = 0;;) {
        if (parser->token.op == TF24_MULTIPLY || parser->token.op == TF24_DIVIDE) {
            op = parser->token.op;
            advance(parser);
        } else if (parser->token.kind == TOKEN_FOREIGN_INFIX) {
            op = TF24_MULTIPLY;
            pass_foreign_operator(parser);
        } else if (is_implied_product(parser, op)) {
            op = TF24_MULTIPLY;
        } else {
            return op ? (struct piece){0} : last;
        }
        const struct piece next = parse_factor(parser);
        emit_operator(parser, op, last, next);
        last = next;
    }
}

static struct piece parse_sum(struct parser *parser)
{
    if (parser->token.op == TF24_ADD)
        advance(parser);
    struct piece piece = parse_product(parser);
    while (operator_is_additive(parser->token.op)) {
        const tf24_operator op = parser->token.op;
        advance(parser);
        parse_product(parser);
        emit(parser, INSTRUCTION_APPLY, op, NULL);
        piece = (struct piece){0};
    }
    return piece;
}

void parse_expression(struct parser *parser, struct span text)
{
    parser->rest = text;
    advance(parser);
    parse_sum(parser);
    if (parser->token.kind == TOKEN_CLOSE)
        parse_fail(parser, "", parser->token.text, " closes nothing");
    else if (parser->token.kind != TOKEN_END)
        fail_on_token(parser, "expected an operator, but found ");
}

void parse_claim(struct parser *parser, struct span number)
{
    emit_literal(parser, INSTRUCTION_CLAIM, number);
}
