#include "lib/check/grade/classify.h"

#include "lib/check/expression/parse.h"
#include "lib/check/grade/claim.h"
#include "lib/check/steps/step_reader.h"
#include "lib/check/tokens/tokenise.h"

/* A date, a time, a range or a score has only one kind of sign, and no space or bracket. */
static bool is_plainly_arithmetic(const struct written_step *step)
{
    const struct span text = stretch_text(step->expression.tokens);
    for (const char *sign = "+*x^({\\"; *sign; sign++)
        if (span_has(text, *sign))
            return true;
    return step->has_equals || span_find(text, " - ") < text.end ||
           span_find(text, " / ") < text.end;
}

static size_t count_numbers_in_hand(struct checker *checker, const struct side *side)
{
    const struct puzzle *puzzle = checker->puzzle;
    size_t cards = 0;
    for (const struct token *token = side->tokens.first; token < side->tokens.end; token++) {
        /* Dates and times pad their numbers, and nobody writes a card so. */
        const bool is_padded =
            token->length > 1 && *token->start == '0' && is_digit(token->start[1]);
        const bool is_number = token->kind == TOKEN_NUMBER && !is_padded &&
                               parse_number(checker, checker->scratch, token);
        bool is_card = false;
        for (size_t i = 0; i < puzzle->size && is_number; i++)
            is_card |= rational_same_magnitude(puzzle->cards[i].value, checker->scratch);
        cards += is_card;
    }
    return cards;
}

/* Two numbers without a result, as in "8x7B", may be cards by chance. A whole hand is not. */
static tf24_text_kind kind_of_step(struct checker *checker, const struct written_step *step)
{
    const size_t size = checker->puzzle->size;
    const size_t numbers = step->expression.numbers;
    if (numbers < 2 || step->expression.operators == 0)
        return TF24_TEXT_PROSE;
    const size_t cards = count_numbers_in_hand(checker, &step->expression);
    if (cards == size && numbers == size)
        return TF24_TEXT_ON_HAND;
    if (!is_plainly_arithmetic(step))
        return TF24_TEXT_ANSWER;
    return 2 * cards > numbers && (step->has_equals || numbers >= 3) ? TF24_TEXT_ON_HAND
                                                                     : TF24_TEXT_ARITHMETIC;
}

static tf24_text_kind kind_of_tokens(struct checker *checker, struct stretch tokens)
{
    const unsigned kinds = stretch_kinds(tokens);
    const bool has_only_arithmetic = kinds & (KIND(NUMBER) | KIND(OPEN)) && !(kinds & WORD_KINDS);
    const bool is_verdict =
        checker->grading->takes_verdicts && claim_read_verdict(tokens) != TF24_UNKNOWN;
    tf24_text_kind kind =
        has_only_arithmetic || is_verdict || claim_is_made(tokens) ||
                (tokens.first->kind == TOKEN_NO && tokens.first[1].kind < TOKEN_EQUALS) ||
                (kinds & ~BLANK_KINDS) == KIND(YES)
            ? TF24_TEXT_ANSWER
            : TF24_TEXT_PROSE;
    struct step_reader reader = {checker, .rest = tokens};
    for (struct written_step step; kind != TF24_TEXT_ON_HAND && steps_next(&reader, &step);) {
        const tf24_text_kind own = kind_of_step(checker, &step);
        kind = LARGER(kind, own);
    }
    return kind;
}

tf24_error classify_text(struct checker *checker, struct span text, tf24_text_kind *kind)
{
    checker_begin(checker);
    const struct stretch tokens = tokenise(checker, text);
    if (!checker->error)
        *kind = kind_of_tokens(checker, tokens);
    return checker_end(checker);
}

bool classify_is_partial_step(struct checker *checker, struct span text)
{
    if (span_has(span_trim(text), '\n'))
        return false;
    checker_begin(checker);
    struct step_reader reader = {checker, .rest = tokenise(checker, text)};
    struct written_step step;
    const bool is_partial = steps_next(&reader, &step) && step.has_equals &&
                            step.expression.numbers < checker->puzzle->size &&
                            !steps_next(&reader, &step);
    return checker_end(checker) == TF24_OK && is_partial;
}
