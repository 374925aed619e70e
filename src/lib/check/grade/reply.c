#include "lib/check/grade/reply.h"

#include "lib/check/grade/claim.h"
#include "lib/check/grade/prose.h"
#include "lib/check/grade/working.h"
#include "lib/check/place/place.h"
#include "lib/check/tokens/plain.h"
#include "lib/check/tokens/tokenise.h"

/* Most answers are only numbers, operators and brackets, which the step reader would not cut. */
static bool is_one_expression(struct stretch answer)
{
    size_t numbers = 0;
    bool may_be_cut = false;
    for (const struct token *token = answer.first; token < answer.end; token++) {
        numbers += token->kind == TOKEN_NUMBER;
        may_be_cut |= (token->kind > TOKEN_CLOSE) |
                      ((token->kind == TOKEN_NUMBER) & (token[1].kind == TOKEN_NUMBER));
    }
    return numbers > 1 && !may_be_cut;
}

/* Grades the tokens as one expression, with the rest as what follows it. */
static struct grade grade_expression(struct checker *checker, struct stretch expression,
                                     struct stretch rest, struct stretch *answer)
{
    struct step_reader reader = {checker, .rest = rest};
    struct written_step step = step_of_expression(expression);
    return grade_working(&reader, &step, answer);
}

/* An answer without a step may still be one number. */
static struct grade grade_without_step(struct checker *checker, struct stretch *answer)
{
    struct stretch rest = {tokens_skip(answer->first, answer->end, ~RUN_KINDS), answer->end};
    if (!grading_extracts(checker->grading))
        return grade_expression(checker, prose_read_as_step(checker, *answer).text,
                                (struct stretch){answer->end, answer->end}, answer);
    const struct side number = steps_take_number(&rest);
    if (number.numbers == 0 || stretch_kinds(rest) & KIND(NUMBER))
        return grade_of_fault(FAULT(TF24_WRONG_NO_ANSWER, "there is no arithmetic in %s",
                                    AS_QUOTED(stretch_text(*answer))));
    return grade_expression(checker, number.tokens, rest, answer);
}

/* tf24 itself may print more after "no": the limits of its search in brackets, or the nearest value
 * and a way to make it. This narrows the answer to the "no", or to that way. Returns the nearest
 * value, if the answer is now just the "no". */
static mpq_srcptr skip_after_no(struct checker *checker, struct stretch *answer)
{
    struct stretch rest = {answer->first + 1, answer->end};
    if (stretch_is_empty(*answer) || answer->first->kind != TOKEN_NO || stretch_is_empty(rest))
        return NULL;
    mpq_srcptr nearest = NULL;
    if (checker->rules->closest && rest.first->kind < TOKEN_EQUALS) {
        const struct side number = steps_take_number(&rest);
        nearest = number.is_lone ? evaluate_plainly(checker, number.tokens).value : NULL;
        if (!nearest)
            return NULL;
    }
    /* The brackets round words are punctuation. */
    struct token *remark = rest.first;
    while (remark < rest.end &&
           !(remark->kind == TOKEN_PUNCTUATION && span_starts_with(token_text(remark + 1), "with")))
        remark++;
    if (remark == rest.first) {
        answer->end = answer->first + 1;
        return nearest;
    }
    if (nearest)
        *answer = (struct stretch){rest.first, remark};
    return NULL;
}

static bool states_limits(struct span answer)
{
    return span_find(answer, "(with no step above") < answer.end;
}

/* Narrows the answer to the part that counts. */
static struct grade grade_answer(struct checker *checker, struct stretch *answer)
{
    const struct span whole = stretch_text(*answer);
    const mpq_srcptr nearest = skip_after_no(checker, answer);
    if (nearest && !meets_target(checker, nearest))
        return grade_of_fault(
            FAULT(TF24_WRONG_VALUE, "%s is not the nearest value", AS_NUMBER(nearest)));
    const tf24_verdict verdict =
        checker->grading->takes_verdicts ? claim_read_verdict(*answer) : TF24_UNKNOWN;
    if (verdict != TF24_UNKNOWN)
        return grade_of_fault(
            claim_check_verdict(checker, verdict == TF24_YES, states_limits(whole)));
    if (is_one_expression(*answer))
        return grade_expression(checker, *answer, (struct stretch){answer->end, answer->end},
                                answer);
    struct step_reader reader = {checker, .rest = *answer};
    struct written_step first;
    const unsigned kinds = stretch_kinds(*answer);
    if (steps_next(&reader, &first))
        return kinds & KIND(CLAIM)
                   ? grade_of_fault(FAULT(TF24_WRONG_SYNTAX,
                                          "it gives an answer, and says that there is none"))
                   : grade_working(&reader, &first, answer);
    if (claim_is_made(*answer))
        return grade_of_fault(claim_check(checker, *answer, states_limits(whole)));
    if (!(kinds & ~BLANK_KINDS) &&
        (grading_extracts(checker->grading) || !(kinds & KIND(PUNCTUATION))))
        return grade_of_fault(FAULT(TF24_WRONG_NO_ANSWER, "the answer is empty"));
    return grade_without_step(checker, answer);
}

/* A reply that is just one expression needs no search for its place. */
static struct found_answer find_answer(struct checker *checker, struct span text)
{
    const struct grading *grading = checker->grading;
    if (!grading_extracts(grading))
        return (struct found_answer){.tokens = tokenise(checker, text)};
    if (!grading->required_places && !grading->starts_in_thinking) {
        const struct stretch tokens = tokenise_if_plain(checker, text, 0);
        if (tokens.first)
            return (struct found_answer){PLACE_LINE, .tokens = tokens};
    }
    return place_find(checker, text, grading->required_places);
}

static struct grade find_and_grade(struct checker *checker, struct span text)
{
    struct found_answer answer = find_answer(checker, text);
    checker->place_name = place_name(answer.place);
    if (checker->error || (grading_extracts(checker->grading) && answer.place == PLACE_NONE))
        return grade_of_fault(FAULT(
            TF24_WRONG_NO_ANSWER,
            answer.thinking_is_cut_off          ? "the thinking never ends, so there is no answer"
            : checker->grading->required_places ? "there is no answer in the place that is required"
                                                : "the answer is empty"));
    const struct grade grade = grade_answer(checker, &answer.tokens);
    buffer_add_span(&checker->expression, span_trim(stretch_text(answer.tokens)));
    return grade;
}

tf24_error grade_reply(struct checker *checker, struct span text, tf24_reason *reason)
{
    checker_begin(checker);
    buffer_clear(&checker->expression);
    const struct grade grade = find_and_grade(checker, text);
    const bool is_graded = checker_check_buffer(checker, &checker->expression);
    *reason = is_graded ? grade.fault.reason : TF24_UNGRADED;
    checker->is_sound = is_graded && grade.is_sound;
    checker->has_value = is_graded && grade.value;
    if (checker->has_value)
        mpq_set(checker->value, grade.value);
    if (is_graded && grade.fault.reason)
        message_set(checker->message, &grade.fault.why);
    else if (is_graded)
        buffer_clear(&checker->message->text);
    return checker_end(checker);
}

const char *tf24_reason_name(tf24_reason reason)
{
    static const char *const names[] = {
        [TF24_CORRECT] = "correct",         [TF24_WRONG_NO_ANSWER] = "no-answer",
        [TF24_WRONG_SYNTAX] = "syntax",     [TF24_WRONG_OPERATOR] = "operator",
        [TF24_WRONG_NUMBERS] = "numbers",   [TF24_WRONG_DIVISION_BY_ZERO] = "division-by-zero",
        [TF24_WRONG_VALUE] = "value",       [TF24_WRONG_RULE] = "rule",
        [TF24_WRONG_SOLVABLE] = "solvable", [TF24_WRONG_UNSOLVABLE] = "unsolvable"};
    return (size_t)reason < COUNT_OF(names) ? names[reason] : "ungraded";
}
