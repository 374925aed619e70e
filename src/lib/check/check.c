#include "lib/check/check.h"

#include "lib/check/evaluate.h"
#include "lib/check/grade.h"
#include "lib/check/lexer.h"
#include "lib/check/place.h"
#include "lib/check/searches.h"
#include "lib/text/format.h"

static tf24_reason grade_claim(struct checker *checker, unsigned kinds)
{
    if (kinds & KIND(HEDGE))
        return checker_fault(checker, TF24_WRONG_SYNTAX,
                             "it does not plainly say that there is no solution");
    if (searches_is_solvable(checker))
        return checker_fault(checker, TF24_WRONG_SOLVABLE, "the hand has a solution");
    if (checker->grading->is_strict && checker->rules->closest && searches_least_miss(checker))
        return checker_fault(checker, TF24_WRONG_NO_ANSWER, "the nearest value is asked for");
    return TF24_CORRECT;
}

/* Returns TF24_UNGRADED unless the text is a bare verdict. */
static tf24_reason grade_verdict(struct checker *checker, struct span text)
{
    text.end -= span_ends_with(text, ".");
    const bool says_yes = span_is(text, "yes") || span_is(text, "true");
    if (!says_yes && !span_is(text, "no") && !span_is(text, "false"))
        return TF24_UNGRADED;
    if (says_yes == searches_is_solvable(checker))
        return TF24_CORRECT;
    const struct puzzle *puzzle = checker->puzzle;
    struct buffer *shown = &checker->step_text;
    buffer_clear(shown);
    for (size_t i = 0; i < puzzle->size; i++) {
        buffer_add_text(shown, i > 0 ? " " : "");
        format_value(shown, puzzle->cards[i].value, puzzle);
    }
    const size_t length = shown->length;
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    if (!says_yes && !checker->error)
        checker->error = engine_find(checker->engine, puzzle, &verdict, &solution);
    if (solution)
        format_solution(shown, solution, puzzle, checker->rules, TF24_STYLE_FULL, 0);
    if (shown->failed)
        checker->error = TF24_ERROR_MEMORY;
    const struct span both = span_of(buffer_text(shown));
    const struct span hand = {both.start, both.start + SMALLER(length, span_length(both))};
    return checker_fault(checker, says_yes ? TF24_WRONG_UNSOLVABLE : TF24_WRONG_SOLVABLE,
                         says_yes ? "%s cannot make %s" : "%s makes %s by %s", AS_TEXT(hand),
                         AS_NUMBER(puzzle_target(puzzle)),
                         AS_TEXT(((struct span){hand.end, both.end})));
}

/* Makes one step of all the tokens, so that the parser says what is wrong with them. */
static struct written_step step_of_all(struct stretch tokens)
{
    tokens.first = tokens_skip(tokens.first, tokens.end, KIND(MARKUP) | KIND(BREAK));
    while (tokens.end - tokens.first > 1 &&
           (KIND(PUNCTUATION) | KIND(MARKUP) | KIND(BREAK)) >> tokens.end[-1].kind & 1)
        tokens.end--;
    return (struct written_step){.text = tokens, .expression.tokens = tokens};
}

/* Whether the tokens before an expression are no part of it: any prose if the answer is being
 * extracted, and otherwise just punctuation, "yes" as tf24 itself answers, or the target. */
static bool is_lead_in(struct checker *checker, struct stretch before, bool extracts)
{
    const unsigned kinds = stretch_kinds(before);
    if (!extracts && kinds & ((WORD_KINDS & ~KIND(YES)) | KIND(OPERATOR) | KIND(OPEN) |
                              KIND(CLOSE) | KIND(BAD_SIGN)))
        return false;
    if (!(kinds & KIND(NUMBER)) || (extracts && before.end[-1].kind != TOKEN_NUMBER))
        return true;
    struct stretch rest = extracts ? (struct stretch){before.end - 1, before.end} : before;
    const mpq_srcptr value = evaluate_plainly(checker, steps_take_number(&rest).tokens);
    return value && mpq_equal(value, puzzle_target(checker->puzzle)) &&
           !(stretch_kinds(rest) & KIND(NUMBER));
}

/* Whether the first step stands apart from the text round it, so that it can be graded without
 * that text. Words may always stand between the steps of working, and after a stated result. */
static bool is_set_off(const struct step_reader *reader, const struct written_step *first,
                       bool extracts)
{
    struct step_reader ahead = {reader->checker, .rest = reader->rest};
    const struct stretch before = first->before;
    const unsigned after = stretch_kinds(reader->rest);
    const bool is_working =
        first->has_equals && after & KIND(EQUALS) && steps_next(&ahead, &(struct written_step){0});
    return (is_working || before.end[-(before.end > before.first)].kind == TOKEN_COMMA ||
            is_lead_in(reader->checker, before, extracts)) &&
           (extracts || first->has_equals || after & KIND(EQUALS) ||
            reader->rest.first->kind == TOKEN_COMMA ||
            !(after & ~(KIND(MARKUP) | KIND(PUNCTUATION) | KIND(BREAK))));
}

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

static tf24_reason grade_answer(struct checker *checker, struct stretch *answer, bool extracts)
{
    struct card_table hand;
    table_of_hand(&hand, checker);
    struct step_reader reader = {checker, *answer, .table = &hand};
    struct written_step first;
    if (is_one_expression(*answer)) {
        first = step_of_all(*answer);
        reader.rest.first = answer->end;
        return grade_steps(&reader, &first, answer);
    }
    const unsigned kinds = stretch_kinds(*answer);
    const unsigned content = kinds & ~(KIND(MARKUP) | KIND(PUNCTUATION) | KIND(BREAK));
    const bool has_step = steps_next(&reader, &first);
    if (has_step && kinds & KIND(CLAIM))
        return checker_fault(checker, TF24_WRONG_SYNTAX,
                             "it gives an answer, and says that there is none");
    if (kinds & KIND(CLAIM) || content == KIND(NO))
        return grade_claim(checker, kinds);
    if (content == 0 && (extracts || !(kinds & KIND(PUNCTUATION))))
        return checker_fault(checker, TF24_WRONG_NO_ANSWER, "the answer is empty");

    if (!has_step || !is_set_off(&reader, &first, extracts)) {
        struct stretch rest = *answer;
        rest.first = tokens_skip(rest.first, rest.end, extracts ? ~(KIND(EQUALS) - 1) : KIND(YES));
        const struct side number =
            extracts && !has_step ? steps_take_number(&rest) : (struct side){0};
        if (extracts && !has_step && (number.numbers == 0 || stretch_kinds(rest) & KIND(NUMBER)))
            return checker_fault(checker, TF24_WRONG_NO_ANSWER, "there is no arithmetic in %s",
                                 AS_QUOTED(stretch_text(*answer)));
        first = step_of_all(number.numbers > 0 ? number.tokens : rest);
        reader.rest = number.numbers > 0 ? rest : (struct stretch){answer->end, answer->end};
    }
    return grade_steps(&reader, &first, answer);
}

static tf24_reason grade_reply(struct checker *checker, struct span text, enum certainty least)
{
    const unsigned required = checker->grading->required_places;
    const bool extracts = checker->grading->extracts || required;
    struct stretch answer = tokenise(checker, extracts ? thinking_skip(text) : text, least);
    checker->reason = TF24_UNGRADED;
    checker->place = PLACE_NONE;
    checker->has_value = false;
    buffer_clear(&checker->expression);
    if (extracts && !checker->error) {
        thinking_hide(answer);
        checker->place = place_find(checker, &answer, required);
    }
    if (checker->place == PLACE_JSON)
        answer = place_open_json(checker, answer.first, least);
    if (checker->error)
        return TF24_UNGRADED;
    if (extracts && checker->place == PLACE_NONE)
        return checker_fault(checker, TF24_WRONG_NO_ANSWER,
                             required ? "there is no answer in the place that is required"
                                      : "the answer is empty");
    tf24_reason reason = checker->grading->takes_verdicts
                             ? grade_verdict(checker, span_trim(stretch_text(answer)))
                             : TF24_UNGRADED;
    if (reason == TF24_UNGRADED)
        reason = grade_answer(checker, &answer, extracts);
    buffer_add_span(&checker->expression, span_trim(stretch_text(answer)));
    return reason;
}

/* Where a list marker could also be arithmetic, the answer is right if either reading is. If
 * neither is, the likelier reading says what is wrong. */
static tf24_reason grade_other_readings(struct checker *checker, struct span text,
                                        tf24_reason reason)
{
    bool is_tried = false;
    for (enum certainty certainty = MARKER_POSSIBLE; certainty < MARKER_SURE && !checker->error;
         certainty++) {
        if (!(checker->markers_seen >> certainty & 1))
            continue;
        if (!grade_reply(checker, text, certainty == MARKER_POSSIBLE ? certainty : MARKER_SURE))
            return TF24_CORRECT;
        is_tried = true;
    }
    return is_tried && !checker->error ? grade_reply(checker, text, MARKER_LIKELY) : reason;
}

tf24_error check_reply(struct checker *checker, struct span text)
{
    checker_begin(checker);
    tf24_reason reason = grade_reply(checker, text, MARKER_LIKELY);
    if (reason && !checker->error)
        reason = grade_other_readings(checker, text, reason);
    if (checker->expression.failed)
        checker->error = TF24_ERROR_MEMORY;
    checker->reason = checker->error ? TF24_UNGRADED : reason;
    checker->has_value &= !checker->error;
    if (checker->reason == TF24_CORRECT)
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
