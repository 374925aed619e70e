#include "lib/check/steps/step_judge.h"

#include "lib/check/expression/parse.h"

/* Takes all up to the next equals sign. */
static struct stretch take_result(struct stretch *rest)
{
    struct token *first = tokens_skip(rest->first, rest->end, KIND(EQUALS) | KIND(MARKUP));
    rest->first = tokens_skip(first, rest->end, ~KIND(EQUALS));
    return (struct stretch){first, rest->first};
}

static struct fault read_results(struct step_judge *judge)
{
    struct checker *checker = judge->checker;
    const struct written_step *step = judge->step;
    for (struct stretch rest = step->results; rest.first < rest.end;) {
        const struct stretch side = take_result(&rest);
        if (stretch_is_empty(side) || side.first == step->expression.tokens.first)
            continue;
        const struct evaluation evaluation = evaluate_plainly(checker, side);
        const mpq_srcptr value = evaluation.value;
        if (evaluation.is_irrational)
            judge->irrational = judge->irrational.first ? judge->irrational : side;
        else if (!value)
            return FAULT(TF24_WRONG_SYNTAX, "%s cannot be worked out",
                         AS_QUOTED(stretch_text(side)));
        else if (!judge->stated.value)
            judge->stated = (struct statement){checker_copy(checker, value), side};
        else if (!judge->other.value && !mpq_equal(value, judge->stated.value))
            judge->other = (struct statement){checker_copy(checker, value), side};
        if (side.first == step->result.tokens.first && step->result.is_lone &&
            step->result.numbers == 2)
            judge->denominator = integer_word(mpq_numref(checker->plain.literals[1].value), 0);
    }
    return no_fault();
}

struct fault judge_start(struct step_judge *judge, struct checker *checker,
                         const struct written_step *step, size_t number)
{
    judge->checker = checker;
    judge->step = step;
    judge->number = number;
    judge->stated.value = judge->other.value = NULL;
    judge->irrational = (struct stretch){NULL, NULL};
    judge->denominator = 0;
    bool is_too_deep = false;
    struct fault fault =
        parse(checker, &checker->program, step->carried, step->expression.tokens, &is_too_deep);
    if (is_too_deep && !checker->error) {
        message_set(checker->message, &fault.why);
        checker->error = TF24_ERROR_TOO_LARGE;
    }
    if (!fault.reason && step->has_equals)
        fault = read_results(judge);
    if (!fault.reason && checker->program.foreign_operator)
        return FAULT(TF24_WRONG_OPERATOR, "%s is not one of %s",
                     AS_QUOTED(token_text(checker->program.foreign_operator)),
                     AS_OPERATORS(checker->rules->operators));
    return fault;
}

struct fault judge_visit(struct step_judge *judge, const struct card_table *table, trie *memory,
                         reading_visitor *visit, void *data)
{
    judge->matcher.checker = judge->checker;
    judge->matcher.table = table;
    judge->matcher.memory = memory;
    judge->matcher.visit = visit;
    judge->matcher.data = data;
    return matcher_visit(&judge->matcher);
}

/* The result as it is written, if that is one decimal with any sign. Otherwise it is empty. */
static struct span decimal_text(const struct statement *stated)
{
    const struct token *first = stated->tokens.first;
    const struct token *last = stretch_find_last(stated->tokens, ~KIND(MARKUP));
    const struct span text = {first->start, token_text(last).end};
    return last - first == token_is(first, TF24_SUBTRACT) && span_has(text, '.') ? text
                                                                                 : span_of("");
}

/* A rounded result is shown as it was written, and not as a fraction. */
static struct argument show_result(const struct statement *stated)
{
    enum { LONGEST_SHOWN = 40 };
    const struct span text = decimal_text(stated);
    return !span_is_empty(text) && span_length(text) <= LONGEST_SHOWN ? AS_TEXT(text)
                                                                      : AS_NUMBER(stated->value);
}

/* The range of the side that was just worked out, if each of its decimals was rounded or cut off.
 */
static void widen_by_rounding(struct checker *checker, mpq_srcptr stated, mpq_ptr low, mpq_ptr high)
{
    /* In units of the last place: half a unit too much, or just under a whole unit too little. */
    static const long millionths[] = {-500000, 999999};
    struct program *program = &checker->plain;
    mpq_ptr change = checker->scratch;
    for (struct literal *literal = program->literals;
         literal < program->literals + program->literal_count; literal++) {
        const struct span text = token_text(literal->token);
        const char *decimals = span_find(text, ".") + 1;
        for (size_t i = 0; i < COUNT_OF(millionths) && decimals <= text.end; i++) {
            mpz_set_si(mpq_numref(change), millionths[i]);
            mpz_ui_pow_ui(mpq_denref(change), TEN,
                          6 + (unsigned long)(digits_end(decimals, text.end) - decimals));
            mpq_canonicalize(change);
            mpq_add(literal->value, literal->value, change);
            const mpq_srcptr changed = checker_copy(checker, evaluate_again(checker).value);
            mpq_sub(literal->value, literal->value, change);
            if (changed) {
                mpq_sub(change, changed, stated);
                mpq_ptr end = mpq_sgn(change) < 0 ? low : high;
                mpq_add(end, end, change);
            }
        }
    }
}

bool judge_is_rounded(const struct step_judge *judge, mpq_srcptr value)
{
    struct checker *checker = judge->checker;
    bool is_near = !judge->irrational.first;
    mpq_srcptr before = value;
    mpq_t low;
    mpq_t high;
    mpq_inits(low, high, NULL);
    for (struct stretch rest = judge->step->results; is_near && rest.first < rest.end;) {
        const struct stretch side = take_result(&rest);
        const mpq_srcptr stated =
            stretch_is_empty(side) ? before
                                   : checker_copy(checker, evaluate_plainly(checker, side).value);
        if (stated && !mpq_equal(stated, before) && !mpq_equal(stated, value)) {
            mpq_set(low, stated);
            mpq_set(high, stated);
            widen_by_rounding(checker, stated, low, high);
            is_near = (mpq_cmp(low, before) <= 0 && mpq_cmp(before, high) <= 0) ||
                      (mpq_cmp(low, value) <= 0 && mpq_cmp(value, high) <= 0);
        }
        is_near &= (before = stated) != NULL;
    }
    mpq_clears(low, high, NULL);
    return is_near;
}

struct fault judge_results(const struct step_judge *judge, mpq_srcptr value)
{
    const struct statement *stated = &judge->stated;
    if (stated->value && mpq_equal(stated->value, value))
        stated = &judge->other;
    if (!stated->value && !judge->irrational.first)
        return no_fault();
    const struct argument shown =
        stated->value ? show_result(stated) : AS_QUOTED(stretch_text(judge->irrational));
    if (judge->number == 0)
        return FAULT(TF24_WRONG_VALUE, "it makes %s, not %s", AS_NUMBER(value), shown);
    return FAULT(TF24_WRONG_VALUE, "step %s makes %s, not %s", AS_COUNT(judge->number),
                 AS_NUMBER(value), shown);
}

struct fault judge_irrational(const struct step_judge *judge, mpq_srcptr wanted)
{
    struct checker *checker = judge->checker;
    if (judge->stated.value || wanted)
        return FAULT(TF24_WRONG_VALUE, "it makes an irrational number, not %s",
                     judge->stated.value ? show_result(&judge->stated) : AS_NUMBER(wanted));
    checker->error = error_say(checker->message, TF24_ERROR_TOO_LARGE,
                               "%s is irrational, so write it inside the step that uses it",
                               AS_QUOTED(stretch_text(judge->step->expression.tokens)));
    return FAULT(TF24_WRONG_RULE, "a step has no rational result");
}

bool judge_is_idle(const struct step_judge *judge, mpq_srcptr value)
{
    const struct matcher *matcher = &judge->matcher;
    return matcher->numbers == 1 && matcher->numerals == 0 &&
           mpq_equal(value, program_code(&judge->checker->program)->number);
}

struct card_table judge_table_after(const struct step_judge *judge, mpq_srcptr value)
{
    const struct matcher *matcher = &judge->matcher;
    const bool is_stated = judge->stated.value && mpq_equal(judge->stated.value, value);
    const mpq_srcptr kept = is_stated ? judge->stated.value : checker_copy(judge->checker, value);
    if (!kept || (judge_is_idle(judge, value) && judge->denominator == 0))
        return *matcher->table;
    struct card_table after;
    table_after(&after, matcher->table, matcher_items(matcher, matcher->used), kept,
                judge->denominator, judge->checker->rules);
    return after;
}
