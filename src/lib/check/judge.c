#include "lib/check/judge.h"

#include "lib/check/signs.h"

tf24_reason judge_fault(struct checker *checker, tf24_reason reason, const char *before,
                        struct span culprit, const char *after)
{
    struct buffer *message = checker_explain(checker, reason);
    if (message) {
        buffer_add_text(message, before);
        if (!span_is_empty(culprit))
            buffer_add_quoted(message, culprit);
        buffer_add_text(message, after);
    }
    return reason;
}

static tf24_reason refuse_operator(struct checker *checker, const struct instruction *forbidden)
{
    struct buffer *message = forbidden ? checker_explain(checker, TF24_WRONG_OPERATOR) : NULL;
    if (message)
        signs_explain(message, forbidden);
    return forbidden ? TF24_WRONG_OPERATOR : TF24_CORRECT;
}

static bool allows_all_arithmetic(const struct checker *checker, bool may_negate)
{
    return may_negate && checker->rules->operators == ARITHMETIC;
}

tf24_reason judge_text(struct checker *checker, const struct matcher *matcher,
                       struct span expression)
{
    struct program *program = &checker->evaluator.program;
    const enum parse_fault fault =
        parse_expression(program, expression, checker->rules, checker->message);
    if (fault == PARSE_TOO_DEEP)
        checker->error = TF24_ERROR_LIMIT;
    if (fault)
        return judge_fault(checker, TF24_WRONG_SYNTAX, buffer_text(checker->message), span_of(""),
                           "");
    if (!program->foreign_operator.start)
        return allows_all_arithmetic(checker, matcher->may_negate)
                   ? TF24_CORRECT
                   : refuse_operator(checker, readings_find_forbidden(matcher));
    struct buffer *message = checker_explain(checker, TF24_WRONG_OPERATOR);
    if (message) {
        buffer_add_quoted(message, program->foreign_operator);
        buffer_add_text(message, " is not one of ");
        operators_write(message, ARITHMETIC | checker->rules->operators);
    }
    return TF24_WRONG_OPERATOR;
}

static tf24_reason refuse_step(struct checker *checker)
{
    const tf24_operator op = checker->evaluator.refused;
    struct buffer *message = checker_explain(checker, TF24_WRONG_RULE);
    if (message) {
        buffer_printf(message, "a step%s%s %s the bound of ", op ? " with " : "",
                      op ? *operator_of(op)->spellings : "",
                      op ? "has no rational result within" : "passes");
        buffer_add_count(message, (uint64_t)rules_bound(checker->rules));
    }
    return TF24_WRONG_RULE;
}

tf24_reason judge_reading(struct checker *checker, bool may_negate, mpq_srcptr *value)
{
    struct evaluator *evaluator = &checker->evaluator;
    *value = NULL;
    if (!allows_all_arithmetic(checker, may_negate) &&
        refuse_operator(checker, signs_find_forbidden(evaluator, checker->rules, may_negate)))
        return TF24_WRONG_OPERATOR;
    *value = evaluator_run(evaluator, checker->rules);
    if (!*value && evaluator->refused != TF24_DIVIDE)
        return refuse_step(checker);
    if (!*value)
        return judge_fault(checker, TF24_WRONG_DIVISION_BY_ZERO, "a divisor comes to 0",
                           span_of(""), "");
    struct buffer *message =
        evaluator->breaks_rule ? checker_explain(checker, TF24_WRONG_RULE) : NULL;
    if (message) {
        buffer_add_text(message, "a step makes ");
        buffer_add_rational(message, evaluator->forbidden);
        buffer_printf(message, ", but the rules allow no %s",
                      rules_objection(checker->rules, evaluator->forbidden));
    }
    return evaluator->breaks_rule ? TF24_WRONG_RULE : TF24_CORRECT;
}

tf24_reason judge_result(struct checker *checker, const struct written_step *step,
                         struct stock_item *item, mpq_ptr storage)
{
    const struct program *program = &checker->plain.program;
    const mpq_srcptr value =
        evaluator_plain_value(&checker->plain, step->result.text, checker->rules);
    if (!value)
        return judge_fault(checker, TF24_WRONG_SYNTAX, "the step ", step->left.text,
                           " must end in its result");
    mpq_set(storage, value);
    *item = (struct stock_item){.value = storage};
    if (step->result.is_lone && program->literal_count == 2) {
        item->above = program->literals[0].text;
        item->below = program->literals[1].text;
    }
    return TF24_CORRECT;
}

tf24_reason judge_equal(struct checker *checker, mpq_srcptr made, mpq_srcptr claimed, size_t step)
{
    if (rational_equal(made, claimed))
        return TF24_CORRECT;
    struct buffer *message = checker_explain(checker, TF24_WRONG_VALUE);
    if (message) {
        buffer_add_text(message, step > 0 ? "step " : "it");
        if (step > 0)
            buffer_add_count(message, step);
        buffer_add_text(message, " makes ");
        buffer_add_rational(message, made);
        buffer_add_text(message, ", not ");
        buffer_add_rational(message, claimed);
        mpq_set(checker->findings[TF24_WRONG_VALUE].value, made);
        checker->reasons_with_value |= 1U << TF24_WRONG_VALUE;
    }
    return TF24_WRONG_VALUE;
}

tf24_reason judge_sides(struct checker *checker, struct span sides, struct span except,
                        mpq_srcptr value, size_t step)
{
    tf24_reason reason = TF24_CORRECT;
    while (!span_is_empty(sides) && reason != TF24_WRONG_SYNTAX) {
        const char *sign = memchr(sides.start, '=', span_length(sides));
        const struct span whole = {sides.start, sign ? sign : sides.end};
        sides.start = sign ? sign + 1 : sides.end;
        struct span side = span_trim(whole);
        while (span_skip(&side, "**") || span_skip(&side, "$"))
            side = span_trim(side);
        if (span_is_empty(side) ||
            (except.start && except.start >= whole.start && except.start < whole.end))
            continue;
        const mpq_srcptr claimed = evaluator_plain_value(&checker->plain, side, checker->rules);
        reason = reason_worse(reason, claimed ? judge_equal(checker, value, claimed, step)
                                              : judge_fault(checker, TF24_WRONG_SYNTAX, "", side,
                                                            " cannot be worked out"));
    }
    return reason;
}

static bool lists_what_is_left(struct checker *checker, struct span note, uint64_t used)
{
    const struct stock *stock = &checker->stock;
    for (struct span number; number = cut_noted_number(&note), !span_is_empty(number);) {
        const mpq_srcptr value = evaluator_plain_value(&checker->plain, number, checker->rules);
        size_t i = 0;
        while (value && i < stock->count &&
               (used >> i & 1 || !mpq_equal(stock->items[i].value, value)))
            i++;
        if (!value || i == stock->count)
            return false;
        used |= UINT64_C(1) << i;
    }
    return (size_t)__builtin_popcountll(used) == stock->count;
}

tf24_reason judge_note(struct checker *checker, struct span note, uint64_t used, size_t step)
{
    if (span_is_empty(note) || lists_what_is_left(checker, note, used))
        return TF24_CORRECT;
    struct buffer *message = checker_explain(checker, TF24_WRONG_VALUE);
    if (message) {
        buffer_printf(message, "step %zu does not leave ", step);
        buffer_add_quoted(message, note);
    }
    return TF24_WRONG_VALUE;
}
