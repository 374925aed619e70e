#include "lib/check/stepper.h"

static tf24_reason read_results(struct stepper *stepper)
{
    struct checker *checker = stepper->checker;
    const struct written_step *step = stepper->step;
    for (struct stretch rest = step->results; rest.first < rest.end;) {
        rest.first = tokens_skip(rest.first, rest.end, KIND(EQUALS) | KIND(MARKUP));
        const struct stretch side = {rest.first, tokens_skip(rest.first, rest.end, ~KIND(EQUALS))};
        rest.first = side.end;
        if (side.first == side.end || side.first == step->expression.tokens.first)
            continue;
        const mpq_srcptr value = evaluate_plainly(checker, side);
        if (!value)
            return checker_fault(checker, TF24_WRONG_SYNTAX, "%s cannot be worked out",
                                 AS_QUOTED(stretch_text(side)));
        if (!stepper->stated.value)
            stepper->stated = (struct statement){checker_copy(checker, value), side};
        else if (!stepper->other.value && !mpq_equal(value, stepper->stated.value))
            stepper->other = (struct statement){checker_copy(checker, value), side};
        if (side.first == step->result.tokens.first && step->result.is_lone &&
            step->result.numbers == 2)
            stepper->denominator = integer_word(mpq_numref(checker->plain.literals[1].value), 0);
    }
    return TF24_CORRECT;
}

tf24_reason stepper_start(struct stepper *stepper, struct checker *checker,
                          const struct written_step *step, size_t number)
{
    stepper->checker = checker;
    stepper->step = step;
    stepper->number = number;
    stepper->stated.value = stepper->other.value = NULL;
    stepper->denominator = 0;
    checker->reason = TF24_UNGRADED;
    const enum parse_status status =
        parse(&checker->program, step->carried, step->expression.tokens, checker->rules);
    const tf24_reason fault =
        status == PARSE_TOO_MANY_NUMBERS ? TF24_WRONG_NUMBERS : TF24_WRONG_SYNTAX;
    if (status == PARSE_NO_MEMORY)
        checker->error = TF24_ERROR_MEMORY;
    if (status)
        checker_note_fault(checker, fault, &checker->program.explanation);
    if (status == PARSE_TOO_DEEP)
        checker->error = TF24_ERROR_LIMIT;
    if (status || read_results(stepper))
        return fault;
    if (checker->program.foreign_operator)
        return checker_fault(checker, TF24_WRONG_OPERATOR, "%s is not one of %s",
                             AS_QUOTED(token_text(checker->program.foreign_operator)),
                             AS_OPERATORS(checker->rules->operators));
    return TF24_CORRECT;
}

void stepper_visit(struct stepper *stepper, const struct card_table *table, trie *memory,
                   reading_visitor *visit, void *data)
{
    stepper->matcher.checker = stepper->checker;
    stepper->matcher.table = table;
    stepper->matcher.memory = memory;
    stepper->matcher.visit = visit;
    stepper->matcher.data = data;
    readings_visit(&stepper->matcher);
}

tf24_reason stepper_check_results(struct stepper *stepper, mpq_srcptr value)
{
    enum { LONGEST_SHOWN = 40 };
    const struct statement *stated = &stepper->stated;
    if (stated->value && mpq_equal(stated->value, value))
        stated = &stepper->other;
    if (!stated->value)
        return TF24_CORRECT;
    /* A rounded result is shown as it was written, and not as a fraction. */
    const struct token *first = stated->tokens.first;
    const struct token *last = stated->tokens.end - 1;
    while (last->kind == TOKEN_MARKUP)
        last--;
    const struct span text = {first->start, token_text(last).end};
    const bool is_decimal = last - first == token_is(first, TF24_SUBTRACT) &&
                            span_length(text) <= LONGEST_SHOWN && span_has(text, '.');
    const struct argument shown = is_decimal ? AS_TEXT(text) : AS_NUMBER(stated->value);
    if (stepper->number == 0)
        return checker_fault(stepper->checker, TF24_WRONG_VALUE, "it makes %s, not %s",
                             AS_NUMBER(value), shown);
    return checker_fault(stepper->checker, TF24_WRONG_VALUE, "step %s makes %s, not %s",
                         AS_COUNT(stepper->number), AS_NUMBER(value), shown);
}

bool stepper_is_idle(const struct stepper *stepper, mpq_srcptr value)
{
    const struct matcher *matcher = &stepper->matcher;
    return matcher->numbers == 1 && matcher->numerals == 0 &&
           mpq_equal(value, program_code(&stepper->checker->program)->number);
}

struct card_table stepper_table_after(struct stepper *stepper, mpq_srcptr value)
{
    const struct matcher *matcher = &stepper->matcher;
    const bool is_stated = stepper->stated.value && mpq_equal(stepper->stated.value, value);
    const mpq_srcptr kept =
        is_stated ? stepper->stated.value : checker_copy(stepper->checker, value);
    if (!kept || (stepper_is_idle(stepper, value) && stepper->denominator == 0))
        return *matcher->table;
    return table_after(matcher->table, matcher_items(matcher, matcher->used),
                       (struct table_item){kept, true, stepper->denominator},
                       stepper->checker->rules);
}
