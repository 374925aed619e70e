#include "lib/check/place/label.h"

#include "lib/check/place/passage.h"

/* The first line that has a step or a claim, or has no words. Failing that, the first line. */
static struct stretch first_line_of_answer(struct checker *checker, struct stretch text)
{
    struct stretch line = first_line(text);
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && !stretch_is_empty(line); i++) {
        const unsigned kinds = stretch_kinds(line);
        if (kinds & KIND(CLAIM) || !(kinds & WORD_KINDS & ~KIND(NO)) ||
            passage_read(checker, line).last.text.first)
            return line;
        line = first_line((struct stretch){line.end, text.end});
    }
    return first_line(text);
}

/* That line and, if it starts some working, the rest of the working. After the last step, or in
 * place of one, a line counts only if it goes on from the result above. */
static struct stretch first_lines(struct checker *checker, struct stretch text)
{
    const size_t size = checker->puzzle->size;
    struct stretch found = first_line_of_answer(checker, text);
    if (!(stretch_kinds(found) & KIND(EQUALS)))
        return found;
    struct passage above = passage_read(checker, found);
    struct stretch line = found;
    size_t joins = 0; /* how many fewer numbers the steps so far leave */
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && above.bare_expressions == 0; i++) {
        /* In a step with more than two numbers, two of them may be one fraction. */
        if (line.end == found.end)
            joins += above.last.expression.numbers == size ? size : above.equations;
        line = first_line((struct stretch){line.end, text.end});
        const struct passage passage = passage_read(checker, line);
        struct passage joined = passage;
        const bool is_new_attempt = passage.last.expression.numbers >= size && size > 3;
        const bool may_be_past_end = joins + 1 >= size || passage.bare_expressions > 0;
        if (is_new_attempt || (may_be_past_end && !passage_join_above(&joined, &above)) ||
            (joins + 1 >= size && passage.bare_expressions > 0))
            break;
        if (passage.last.text.first) {
            found.end = line.end;
            above = passage;
        }
    }
    return found;
}

/* Whether arithmetic or a claim comes straight after a label that might be just prose. */
static bool introduces_answer(struct checker *checker, const struct token *label,
                              struct stretch line)
{
    if (stretch_is_empty(line))
        return false;
    if (line.first->kind < TOKEN_MARKUP && passage_read(checker, line).last.text.first)
        return true;
    /* "####" also starts a heading, whose words may be about anything. */
    const bool is_claim = label->kind == TOKEN_WEAK_LABEL ? stretch_kinds(line) & KIND(CLAIM)
                                                          : line.first->kind == TOKEN_CLAIM;
    return is_claim || span_is(stretch_text(line), "none");
}

static bool narrow_to_last_of(struct checker *checker, struct stretch *text, unsigned kinds)
{
    struct token *end = text->end;
    for (struct token *label;
         (label = stretch_find_last((struct stretch){text->first, end}, kinds)); end = label) {
        if (label->kind == TOKEN_LABEL ||
            introduces_answer(checker, label, first_line((struct stretch){label + 1, end}))) {
            *text = first_lines(checker, (struct stretch){label + 1, text->end});
            return true;
        }
    }
    return false;
}

bool narrow_to_label(struct checker *checker, struct stretch *text)
{
    return narrow_to_last_of(checker, text, KIND(LABEL) | KIND(BARE_LABEL));
}

bool narrow_to_weak_label(struct checker *checker, struct stretch *text)
{
    return narrow_to_last_of(checker, text, KIND(WEAK_LABEL));
}
