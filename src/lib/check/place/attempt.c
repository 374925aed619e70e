#include "lib/check/place/attempt.h"

#include "lib/check/expression/evaluate.h"
#include "lib/check/place/label.h"
#include "lib/check/place/passage.h"

/* Where numbers may be left out, few are needed, and a single step may be just a remark. If the
 * nearest value will do, its result shows that. Otherwise the target must play no part, so it is a
 * remark if it follows another step on its line, and no "no" stands between them. */
static bool is_attempt_with_some_cards(struct checker *checker, const struct passage *passage,
                                       struct token *top)
{
    if (!checker->rules->subset || !passage_uses_only_cards(checker, passage))
        return false;
    if (passage->equations != 1)
        return true;
    const struct token *before = stretch_find_last((struct stretch){top, passage->text.first},
                                                   KIND(OPERATOR) | KIND(NO) | KIND(BREAK));
    if (!checker->rules->closest)
        return !before || before->kind != TOKEN_OPERATOR;
    const mpq_srcptr result = evaluate_plainly(checker, passage->last.result.tokens).value;
    return result && mpq_equal(result, puzzle_target(checker->puzzle));
}

/* An attempt is an expression with as many numbers as the hand, or steps that use that many and
 * lead to one result. */
static bool is_attempt(struct checker *checker, const struct passage *passage, struct token *top)
{
    const size_t size = checker->puzzle->size;
    const size_t cards = passage_count_cards(checker, passage);
    const bool has_one_result =
        passage_is_working(passage) && passage->results.count <= passage->last.result.numbers;
    return passage->most_cards >= size ||
           (has_one_result && (passage->last.has_equals ? cards >= size : cards == size)) ||
           is_attempt_with_some_cards(checker, passage, top);
}

/* A claim that there is no solution is an attempt too, unless arithmetic follows it. The passage's
 * text is empty if there is no attempt. */
static struct passage find_last_attempt(struct checker *checker, struct stretch text)
{
    for (bool has_seen_step = false;;) {
        struct passage passage = passage_read(checker, last_sentence(text));
        if (stretch_is_empty(passage.text) || checker->error ||
            (!has_seen_step && stretch_kinds(passage.text) & KIND(CLAIM)))
            return passage;
        text.end = passage.text.first;
        if (passage.last.text.first) {
            has_seen_step = true;
            passage_add_steps_above(checker, &passage, text.first);
            if (is_attempt(checker, &passage, text.first))
                return passage;
            /* A remark without a result does not take the working above it out of the search. */
            text.end = passage.last.has_equals ? passage.text.first : text.end;
        }
    }
}

/* Whether a code fence, a quote or a mark of mathematics closes the passage's last step. So does a
 * closing tag, or a token that ends the model's turn, if more text follows it. */
static bool is_set_off(const struct passage *passage, struct token *text_end)
{
    struct token *next = passage->last.text.end;
    for (; next && next < text_end && (BLANK_KINDS | KIND(CLOSE)) >> next->kind & 1; next++)
        if ((next->flags & FLAG_QUOTING && next->kind == TOKEN_MARKUP) ||
            (next->flags & FLAG_TAG && tokens_skip(next, text_end, BLANK_KINDS) < text_end))
            return true;
    return false;
}

/* Without an attempt, prose may follow the last arithmetic only if marks set that arithmetic off.
 * The passage's text is empty if the reply ends in nothing that could be an answer. */
static struct passage find_ending(struct checker *checker, struct stretch text)
{
    const struct stretch line = last_line(text);
    struct passage passage = passage_read(checker, last_sentence(text));
    while (!stretch_is_empty(passage.text) && !passage.last.text.first)
        passage =
            passage_read(checker, last_sentence((struct stretch){text.first, passage.text.first}));
    if (passage.last.text.first &&
        (passage.text.end > line.first || is_set_off(&passage, text.end))) {
        /* What looks like a list marker may be an operator that goes on from the line above. */
        while (passage.text.first > text.first && passage.text.first[-1].flags & FLAG_IN_DOUBT &&
               passage.text.first[-1].kind == TOKEN_BREAK)
            passage.text.first =
                last_sentence((struct stretch){text.first, passage.text.first}).first;
        passage_add_steps_above(checker, &passage, text.first);
        return passage;
    }
    /* A bare "no" after other lines answers some question in them. */
    const bool is_stray_no =
        (stretch_kinds(line) & ~BLANK_KINDS) == KIND(NO) && line.first->length <= strlen("no") &&
        stretch_find_last((struct stretch){text.first, line.first}, ~BLANK_KINDS);
    return (struct passage){.text = {line.first, is_stray_no ? line.first : line.end}};
}

enum place narrow_to_last_attempt(struct checker *checker, struct stretch *text)
{
    struct passage passage = find_last_attempt(checker, *text);
    struct stretch labelled = *text;
    if (narrow_to_weak_label(checker, &labelled)) {
        /* A label in the middle of some working belongs to just one of its steps. */
        const struct token *start = passage.equations > 1 ? passage.text.end : passage.text.first;
        if (stretch_is_empty(passage.text) || start <= labelled.first) {
            *text = labelled;
            return PLACE_LABEL;
        }
    }
    if (stretch_is_empty(passage.text))
        passage = find_ending(checker, *text);
    if (stretch_is_empty(passage.text))
        return PLACE_NONE;
    const bool is_marked = is_set_off(&passage, text->end);
    *text = (struct stretch){passage.text.first,
                             tokens_skip(passage.text.end, text->end, ~KIND(BREAK))};
    return passage.equations > 1 ? PLACE_STEPS : is_marked ? PLACE_MARKS : PLACE_LINE;
}
