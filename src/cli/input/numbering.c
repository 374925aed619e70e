#include "cli/input/numbering.h"

#include "base/basics.h"

#include <stdlib.h>

enum { ENOUGH_LINES = 8, NUMBERS_OF_NUMBERED_HAND = 5 };

static bool counts_up(struct numbering *numbering, const char *line)
{
    const uint64_t number = strtoull(line, NULL, 10);
    const bool is_next =
        is_digit(*line) && (numbering->lines == 0 ? number <= 1 : number == numbering->next);
    numbering->next = number + 1;
    return is_next;
}

struct line_shape {
    size_t numbers;
    char separators[2]; /* the first byte after each of the first two numbers */
    bool is_like_dealt;
};

/* deal writes rising numbers with one space between them, and perhaps a target and a comment. */
static struct line_shape shape_of(const char *next, bool is_ordered)
{
    struct line_shape shape = {.is_like_dealt = true};
    for (long long last = 0; *next && !is_one_of(*next, "=#"); shape.numbers++) {
        char *end = NULL;
        const long long number = strtoll(next, &end, 10);
        const char *after = end > next ? end : next + 1;
        next = after + strcspn(after, "0123456789AJQKT-=#");
        if (shape.numbers < COUNT_OF(shape.separators) && *next)
            shape.separators[shape.numbers] = *after;
        const bool is_last = !*next || is_one_of(*next, "=#");
        shape.is_like_dealt &=
            (number >= last || is_ordered) && (is_last || (next == end + 1 && *end == ' '));
        last = number;
    }
    return shape;
}

void numbering_take_line(struct numbering *numbering, const char *line)
{
    const struct line_shape shape = shape_of(line, numbering->is_ordered);
    if (shape.numbers == 0)
        return;
    if (!counts_up(numbering, line) ||
        (numbering->size > 0 && shape.numbers != numbering->size + 1)) {
        /* Numbers that look like cards must count up to the end, or else it was chance. */
        numbering->lines = numbering->is_set_apart ? numbering->lines : 0;
        numbering->is_over = true;
        return;
    }
    if (numbering->lines++ == 0) {
        numbering->is_set_apart =
            shape.separators[0] != shape.separators[1] && shape.separators[0] != ' ';
        numbering->lines_needed =
            numbering->is_set_apart && shape.separators[0] == '\t'                 ? 1
            : numbering->is_set_apart || shape.numbers >= NUMBERS_OF_NUMBERED_HAND ? 2
                                                                                   : 3;
    }
    numbering->has_undealt_line |= !shape.is_like_dealt || numbering->size > 0;
    numbering->is_over = numbering->lines >= ENOUGH_LINES && numbering->has_undealt_line;
}

bool numbering_is_likely(const struct numbering *numbering)
{
    return numbering->has_undealt_line && numbering->lines >= numbering->lines_needed;
}

struct span numbering_take_off(struct numbering *numbering, struct span line)
{
    const char *end = digits_end(line.start, line.end);
    const struct span rest = span_trim((struct span){end, line.end});
    const bool is_set_off =
        rest.start > end && !span_is_empty(rest) &&
        (*end == '\t' || is_digit(*rest.start) || (*rest.start == '(' && numbering->lines > 0) ||
         (is_letter(*rest.start) && to_lower(*rest.start) != 'x'));
    numbering->is_over |= !is_set_off || !counts_up(numbering, line.start);
    numbering->lines++;
    return numbering->is_over ? line : rest;
}
