#include "base/marker.h"

#include "base/utf8.h"

enum { MOST_DIGITS = 4, BULLET = 0x2022, CIRCLED_ONE = 0x2460, CIRCLED_TWENTY = 0x2473 };

/* A marker such as 1. or 1) or (1), in ASCII or in the full-width forms. */
static struct list_marker find_number(struct span text)
{
    const bool is_bracketed = span_skip(&text, "(") || span_skip(&text, "\uFF08");
    struct span rest = {digits_end(text.start, text.end), text.end};
    if (rest.start == text.start || rest.start - text.start > MOST_DIGITS || span_is_empty(rest) ||
        is_one_of(*rest.start, "+-*/ "))
        return (struct list_marker){MARKER_NONE, NULL};
    const bool closes = span_skip(&rest, ")") || span_skip(&rest, "\uFF09");
    const bool has_point = !closes && (span_skip(&rest, ".") || span_skip(&rest, "\uFF0E"));
    if (span_is_empty(rest) || !(closes || (!is_bracketed && (has_point || span_skip(&rest, ",") ||
                                                              span_skip(&rest, "\u3001")))))
        return (struct list_marker){MARKER_NONE, NULL};
    const bool is_spaced = is_space(*rest.start);
    if (is_bracketed)
        return (struct list_marker){is_spaced ? MARKER_LIKELY : MARKER_POSSIBLE, rest.start};
    return (struct list_marker){closes || (has_point && is_spaced) ? MARKER_SURE : MARKER_POSSIBLE,
                                rest.start};
}

static struct list_marker find_marker(struct span text)
{
    if (*text.start & 0x80) {
        const struct utf8_character first = utf8_decode(text.start, span_length(text));
        if (first.code == BULLET || (first.code >= CIRCLED_ONE && first.code <= CIRCLED_TWENTY))
            return (struct list_marker){MARKER_SURE, text.start + first.length};
    }
    if (is_one_of(*text.start, "-*+") && is_space(text.start[1]))
        return (struct list_marker){MARKER_LIKELY, text.start + 1};
    if (is_letter(*text.start) && is_one_of(text.start[1], ":)"))
        return (struct list_marker){MARKER_LIKELY, text.start + 2};
    return find_number(text);
}

struct list_marker list_marker_at(struct span text)
{
    static const struct list_marker none = {MARKER_NONE, NULL};
    const struct list_marker marker = span_length(text) > 2 ? find_marker(text) : none;
    return marker.end != text.end ? marker : none;
}
