#include "lib/check/grade/prose.h"

#include "lib/check/expression/evaluate.h"

/* Without extraction, words may come before the answer only if they are on one line, and end in a
 * colon. */
static struct stretch skip_heading(struct stretch before)
{
    bool has_word = false;
    for (struct token *token = before.first;
         token < before.end && !(has_word && token->kind == TOKEN_BREAK); token++) {
        has_word |= WORD_KINDS >> token->kind & 1;
        if (has_word && token->kind > TOKEN_COMMA && span_ends_with(token_text(token), ":"))
            before.first = token + 1;
    }
    return before;
}

/* Whether the tokens before an expression are no part of it: any prose if the answer is being
 * extracted, and otherwise just a heading, punctuation, "yes" as tf24 itself answers, or the
 * target. */
static bool is_lead_in(struct checker *checker, struct stretch before)
{
    if (grading_extracts(checker->grading)) {
        before.first = before.end - stretch_ends_with(before, TOKEN_NUMBER);
    } else {
        before = skip_heading(before);
        if (stretch_kinds(before) & ((WORD_KINDS & ~KIND(YES)) | (RUN_KINDS & ~KIND(NUMBER))))
            return false;
    }
    if (!(stretch_kinds(before) & KIND(NUMBER)))
        return true;
    const mpq_srcptr value = evaluate_plainly(checker, steps_take_number(&before).tokens).value;
    return value && mpq_equal(value, puzzle_target(checker->puzzle)) &&
           !(stretch_kinds(before) & KIND(NUMBER));
}

/* Words may always stand between the steps of working, and after a stated result. A comma beside a
 * digit is left to prose_check_commas. */
bool prose_sets_off(const struct step_reader *reader, const struct written_step *first)
{
    if (stretch_is_empty(first->before) && stretch_is_empty(reader->rest))
        return true;
    struct step_reader ahead = {reader->checker, .rest = reader->rest};
    const unsigned after = stretch_kinds(reader->rest);
    const bool is_working =
        first->has_equals && after & KIND(EQUALS) && steps_next(&ahead, &(struct written_step){0});
    return (is_working || stretch_ends_with(first->before, TOKEN_COMMA) ||
            is_lead_in(reader->checker, first->before)) &&
           (grading_extracts(reader->checker->grading) || first->has_equals ||
            after & KIND(EQUALS) || reader->rest.first->kind == TOKEN_COMMA ||
            !(after & ~BLANK_KINDS));
}

struct written_step prose_read_as_step(const struct checker *checker, struct stretch answer)
{
    const bool extracts = grading_extracts(checker->grading);
    struct stretch tokens = extracts ? answer : skip_heading(answer);
    tokens.first = tokens_skip(tokens.first, tokens.end,
                               extracts ? ~RUN_KINDS : KIND(YES) | KIND(MARKUP) | KIND(BREAK));
    while (tokens.end - tokens.first > 1 && BLANK_KINDS >> tokens.end[-1].kind & 1)
        tokens.end--;
    return step_of_expression(tokens);
}

struct fault prose_check_commas(const struct written_step *step, const struct written_step *next,
                                const struct token *end, bool is_step_right)
{
    const struct token *comma = tokens_skip(step->text.end, end, KIND(MARKUP));
    if (step->before.end - step->before.first > 1 && stretch_ends_with(step->before, TOKEN_COMMA)) {
        comma = step->before.end - 1;
        /* The number may be a list marker, as in "1,3*5=15". */
        if (is_step_right && (KIND(BREAK) | KIND(NUMBER)) >> comma[-2].kind & 1)
            return no_fault();
    } else if (comma == end || comma->kind != TOKEN_COMMA ||
               (next && next->text.first == comma + 1)) {
        return no_fault();
    }
    return FAULT(TF24_WRONG_SYNTAX, "%s has a decimal comma or a thousands mark; write 3.5 or 1000",
                 AS_QUOTED(((struct span){comma->start - 1, comma->start + 2})));
}
