#include "lib/check/layout.h"

#include "lib/check/reply.h"

/* "1+3=4", up to the next comma, semicolon or line break. */
struct equation {
    struct span left;
    struct span right;
    bool has_sign;
};

static struct span without_brackets(struct span text)
{
    text = span_trim(text);
    if (span_starts_with(text, "(") && span_ends_with(text, ")"))
        return span_trim((struct span){text.start + 1, text.end - 1});
    return text;
}

static bool is_lone_number(struct span text)
{
    text = without_brackets(reply_unwrap(text));
    span_skip(&text, "-");
    for (const char *next = text.start; next < text.end; next++)
        if (!is_digit(*next) && !is_one_of(*next, "./"))
            return false;
    return !span_is_empty(text);
}

static struct equation take_equation(struct span *rest)
{
    const char *sign = memchr(rest->start, '=', span_length(*rest));
    struct equation equation = {{rest->start, sign ? sign : rest->end}, {0}, sign != NULL};
    rest->start = sign ? sign + 1 : rest->end;
    *rest = span_trim(*rest);
    equation.right.start = rest->start;
    while (!span_is_empty(*rest) && !is_one_of(*rest->start, ",;\n\r") &&
           !span_starts_with(*rest, "(left"))
        rest->start++;
    equation.right.end = rest->start;

    /* A note such as "(left: 4, 6)" is the usual way to keep track in a list of steps. */
    if (span_skip(rest, "(left"))
        while (!span_is_empty(*rest) && *rest->start++ != ')')
            continue;
    while (!span_is_empty(*rest) && (is_space(*rest->start) || is_one_of(*rest->start, ",;")))
        rest->start++;
    return equation;
}

static bool is_list_of_steps(struct span answer)
{
    const struct equation first = take_equation(&answer);
    if (span_is_empty(answer) || !is_lone_number(first.right))
        return false;
    struct equation second = take_equation(&answer);
    struct token start;
    lexer_next(&start, &second.left);
    return second.has_sign && (start.kind == TOKEN_NUMBER || start.kind == TOKEN_OPEN ||
                               start.kind == TOKEN_FRACTION || token_is(start, TF24_SUBTRACT));
}

static void parse_steps(struct parser *parser, struct span answer)
{
    while (!span_is_empty(answer) && !parser->fault) {
        const struct equation step = take_equation(&answer);
        if (!step.has_sign)
            parse_fail(parser, "the step ", step.left, " has no result");
        parse_expression(parser, step.left);
        parse_claim(parser, without_brackets(step.right));
    }
}

static bool has_slash(struct span text)
{
    return memchr(text.start, '/', span_length(text)) != NULL;
}

/* As in "24 = 4*6" or "24 = 48/2". In "48/2 = 12*2" the left side is the answer itself, and can be
 * a label only where the target is a fraction. */
static bool is_label(struct span before, struct span after, bool target_is_whole)
{
    if (!is_lone_number(before) || span_is_empty(span_trim(after)))
        return false;
    if (has_slash(before))
        return !target_is_whole && !is_lone_number(after);
    return !is_lone_number(after) || has_slash(after);
}

static struct span expression_in(struct span answer, bool target_is_whole)
{
    const char *sign = memchr(answer.start, '=', span_length(answer));
    if (!sign)
        return answer;
    const struct span before = {answer.start, sign};
    struct span after = {sign + 1, answer.end};
    const char *second_sign = memchr(after.start, '=', span_length(after));
    after.end = second_sign ? second_sign : after.end;
    return reply_unwrap(is_label(before, after, target_is_whole) ? after : before);
}

struct span layout_parse(struct parser *parser, struct span answer, bool target_is_whole)
{
    if (is_list_of_steps(answer)) {
        parse_steps(parser, answer);
        return answer;
    }
    const struct span expression = expression_in(answer, target_is_whole);
    parse_expression(parser, expression);
    return expression;
}
