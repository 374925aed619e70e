#include "lib/check/check.h"

#include "base/utf8.h"
#include "lib/check/grade.h"
#include "lib/check/judge.h"
#include "lib/check/marks.h"
#include "lib/text/fold.h"

#include <stdlib.h>

static tf24_reason refuse(struct checker *checker, tf24_reason reason, const char *explanation)
{
    return judge_fault(checker, reason, explanation, span_of(""), "");
}

static tf24_reason grade_claim(struct checker *checker, struct span claim, bool is_strict)
{
    if (has_arithmetic(claim))
        return refuse(checker, TF24_WRONG_SYNTAX,
                      "it gives an answer, and says that there is none");
    if (marks_hedge(claim))
        return refuse(checker, TF24_WRONG_SYNTAX,
                      "it does not plainly say that there is no solution");
    tf24_verdict verdict = TF24_UNKNOWN;
    checker->error = engine_decide(checker->engine, checker->puzzle, &verdict);
    if (verdict == TF24_YES)
        return refuse(checker, TF24_WRONG_SOLVABLE, "the hand has a solution");
    if (!is_strict || !checker->rules->closest || checker->error)
        return TF24_CORRECT;
    const tf24_solution *nearest = NULL;
    checker->error = engine_find(checker->engine, checker->puzzle, &verdict, &nearest);
    return nearest ? refuse(checker, TF24_WRONG_NO_ANSWER, "the nearest value is asked for")
                   : TF24_CORRECT;
}

/* A model may leave LaTeX's \times and \frac unescaped, so those stay as they are. */
static void add_unescaped(struct buffer *text, struct span rest)
{
    enum { HEX_DIGITS = 4 };
    while (!span_is_empty(rest)) {
        const bool escapes = *rest.start == '\\' && span_length(rest) > 1;
        if (escapes && rest.start[1] == 'u' && span_length(rest) >= 2 + HEX_DIGITS) {
            char digits[HEX_DIGITS + 1] = {0};
            char bytes[3];
            memcpy(digits, rest.start + 2, HEX_DIGITS);
            buffer_add(text, bytes, utf8_encode(bytes, (uint16_t)strtoul(digits, NULL, 16)));
            rest.start += 2 + HEX_DIGITS;
        } else if (escapes && is_one_of(rest.start[1], "\\/\"'n")) {
            buffer_add(text, rest.start[1] == 'n' ? "\n" : rest.start + 1, 1);
            rest.start += 2;
        } else {
            buffer_add_char(text, *rest.start++);
        }
    }
}

static struct span extract(struct checker *checker, struct span text, const struct grading *grading)
{
    struct step_reader steps = checker_step_reader(checker);
    checker->place = reply_find_answer(
        &text, &(struct reply_search){&steps, grading->required_places, grading->is_strict});
    if (checker->place == PLACE_NONE)
        return span_of("");
    if (checker->place != PLACE_JSON)
        return text;
    struct buffer *unescaped = &checker->unescaped[0];
    buffer_clear(unescaped);
    add_unescaped(unescaped, text);
    text = (struct span){buffer_text(unescaped), buffer_text(unescaped) + unescaped->length};
    if (unescaped->failed || !text_fold(&text, &checker->unescaped[1]))
        checker->error = TF24_ERROR_MEMORY;
    return text;
}

static tf24_reason grade(struct checker *checker, struct span *answer,
                         const struct grading *grading)
{
    const bool extracts = grading->extracts || grading->required_places;
    *answer = marks_unwrap(extracts ? extract(checker, *answer, grading) : *answer);
    if (span_skip(answer, "yes ")) /* as tf24 itself answers */
        *answer = marks_unwrap(*answer);
    if (checker->error)
        return TF24_CORRECT;
    if (grading->required_places && checker->place == PLACE_NONE)
        return refuse(checker, TF24_WRONG_NO_ANSWER,
                      "there is no answer in the place that is required");
    if (span_is_empty(*answer))
        return refuse(checker, TF24_WRONG_NO_ANSWER, "the answer is empty");
    return marks_claim_no_solution(*answer) ? grade_claim(checker, *answer, grading->is_strict)
                                            : grade_answer(checker, answer, grading->is_strict);
}

tf24_error check_answer(struct checker *checker, struct span text, const struct grading *grading)
{
    checker->reason = TF24_UNGRADED;
    checker->place = PLACE_NONE;
    checker->value = NULL;
    checker->reasons_explained = checker->reasons_with_value = 0;
    buffer_clear(&checker->expression);
    buffer_clear(checker->message);
    checker->error = TF24_OK;
    const tf24_reason reason = grade(checker, &text, grading);
    buffer_add_span(&checker->expression, text);
    if (checker->error || checker->message->failed)
        return checker->error ? checker->error : TF24_ERROR_MEMORY;

    const struct finding *finding = &checker->findings[reason];
    assert(reason == TF24_CORRECT || checker->reasons_explained >> reason & 1);
    checker->reason = reason;
    checker->value = checker->reasons_with_value >> reason & 1 ? finding->value : NULL;
    buffer_clear(checker->message);
    if (reason != TF24_CORRECT)
        buffer_add(checker->message, buffer_text(&finding->explanation),
                   finding->explanation.length);
    return checker->expression.failed || checker->message->failed || finding->explanation.failed
               ? TF24_ERROR_MEMORY
               : TF24_OK;
}

const char *tf24_reason_name(tf24_reason reason)
{
    static const char *const names[] = {
        [TF24_CORRECT] = "correct",        [TF24_WRONG_NO_ANSWER] = "no-answer",
        [TF24_WRONG_SYNTAX] = "syntax",    [TF24_WRONG_OPERATOR] = "operator",
        [TF24_WRONG_NUMBERS] = "numbers",  [TF24_WRONG_DIVISION_BY_ZERO] = "division-by-zero",
        [TF24_WRONG_VALUE] = "value",      [TF24_WRONG_RULE] = "rule",
        [TF24_WRONG_SOLVABLE] = "solvable"};
    return (size_t)reason < COUNT_OF(names) ? names[reason] : "ungraded";
}
