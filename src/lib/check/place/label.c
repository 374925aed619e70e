#include "lib/check/place/label.h"

#include "lib/check/place/passage.h"

/* The first line and, if that is only a step or a heading, the working below it. */
static struct stretch first_lines(struct checker *checker, struct stretch text)
{
    const size_t size = checker->puzzle->size;
    struct stretch line = first_line(text);
    struct stretch found = line;
    size_t joins = 0; /* how many fewer numbers the steps so far leave */
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && joins + 1 < size; i++) {
        const struct passage passage = passage_read(checker, line);
        const size_t numbers = passage.last.expression.numbers;
        const bool is_heading = !stretch_is_empty(line) && *line.end[-1].start == ':';
        if (passage.has_bare_expression || (i == 0 && passage.equations == 0 && !is_heading) ||
            (joins > 0 && numbers >= size && size > 3))
            break;
        /* In a step with more than two numbers, two of them may be one fraction. */
        joins += numbers == size ? size : passage.equations;
        found.end = passage.equations > 0 ? line.end : found.end;
        line = first_line((struct stretch){line.end, text.end});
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
