#include "lib/check/reply.h"

#include "base/basics.h"

/* Each layer may cost a pass over the text. */
enum { MOST_WRAPPERS = 8 };

#define OPENING_TAG "<answer>"
#define CLOSING_TAG "</answer>"
#define BOX "\\boxed{"

static const char *find_first(struct span text, const char *needle)
{
    for (; text.start < text.end; text.start++)
        if (span_starts_with(text, needle))
            return text.start;
    return NULL;
}

/* Gives the end of the last match. */
static const char *find_last(struct span text, const char *needle)
{
    const char last = needle[strlen(needle) - 1];
    for (; text.end > text.start; text.end--)
        if (text.end[-1] == last && span_ends_with(text, needle))
            return text.end;
    return NULL;
}

/* The text starts just inside a brace. NULL if that is never closed. */
static const char *closing_brace(struct span text)
{
    for (size_t depth = 1; text.start < text.end; text.start++) {
        depth += *text.start == '{';
        if (*text.start == '}' && --depth == 0)
            return text.start;
    }
    return NULL;
}

static const char *line_end(struct span text)
{
    while (text.start < text.end && *text.start != '\n' && *text.start != '\r')
        text.start++;
    return text.start;
}

static bool narrow_to_box(struct span *text)
{
    const char *start = find_last(*text, BOX);
    if (!start)
        return false;
    text->start = start;
    const char *end = closing_brace(*text);
    text->end = end ? end : line_end(*text);
    return true;
}

/* A block that was cut off before its closing tag counts only if there is no whole one. */
static bool narrow_to_block(struct span *text)
{
    const char *last_closed = find_last(*text, CLOSING_TAG);
    const char *start =
        last_closed ? find_last((struct span){text->start, last_closed}, OPENING_TAG) : NULL;
    if (!start)
        start = find_last(*text, OPENING_TAG);
    if (!start)
        return false;
    text->start = start;
    const char *end = find_first(*text, CLOSING_TAG);
    text->end = end ? end : text->end;
    return true;
}

static size_t count_bold_marks(struct span text)
{
    size_t count = 0;
    while (!span_is_empty(text)) {
        if (span_skip(&text, "**"))
            count++;
        else
            text.start++;
    }
    return count;
}

static struct span last_line(struct span text)
{
    const char *start = text.end;
    while (start > text.start && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return (struct span){start, text.end};
}

/* The answer may stand on the line after its label, and a bold label may close on either side. */
static bool narrow_to_labelled_line(struct span *text)
{
    const char *plain = find_last(*text, "answer:");
    const char *bold = find_last(*text, "answer**:");
    const char *start = !plain || (bold && bold > plain) ? bold : plain;
    if (!start)
        return false;
    bool is_in_bold = count_bold_marks(last_line((struct span){text->start, start})) % 2 == 1;
    text->start = start;
    if (is_in_bold && span_skip(text, "**"))
        is_in_bold = false;
    *text = span_trim(*text);
    text->end = line_end(*text);
    *text = span_trim(*text);
    if (is_in_bold && span_ends_with(*text, "**"))
        text->end -= 2;
    return true;
}

struct span reply_extract(struct span reply)
{
    if (narrow_to_block(&reply)) {
        narrow_to_box(&reply);
        return reply;
    }
    if (narrow_to_box(&reply) || narrow_to_labelled_line(&reply))
        return reply;
    return last_line(span_trim(reply));
}

static bool remove_wrapper(struct span *text)
{
    static const struct {
        const char *opening;
        const char *closing;
    } wrappers[] = {{"$", "$"},       {"```", "```"},     {"`", "`"},        {"**", "**"},
                    {"__", "__"},     {"\\(", "\\)"},     {"\\[", "\\]"},    {BOX, "}"},
                    {"\\text{", "}"}, {"\\textbf{", "}"}, {"\\mathbf{", "}"}};

    if (span_is_empty(*text) || !is_one_of(*text->start, "$`*_\\"))
        return false;
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        struct span inside = *text;
        if (!span_skip(&inside, wrappers[i].opening) ||
            !span_ends_with(inside, wrappers[i].closing) ||
            (*wrappers[i].closing == '}' && closing_brace(inside) != inside.end - 1))
            continue;
        inside.end -= strlen(wrappers[i].closing);
        *text = inside;
        return true;
    }
    return false;
}

struct span reply_unwrap(struct span text)
{
    for (size_t layers = 0;; layers++) {
        text = span_trim(text);
        if (span_ends_with(text, "."))
            text.end--;
        if (layers == MOST_WRAPPERS || !remove_wrapper(&text))
            return span_trim(text);
    }
}

bool reply_claims_no_solution(struct span answer)
{
    static const char *const claims[] = {
        "no",          "none",         "impossible",         "not possible",     "unsolvable",
        "no solution", "no solutions", "no solution exists", "no solution found"};

    if (span_is_empty(answer) || !is_letter(*answer.start))
        return false;
    if (span_ends_with(answer, "!"))
        answer.end--;
    span_skip(&answer, "there is ");
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        if (span_is(answer, claims[i]))
            return true;
    return false;
}
