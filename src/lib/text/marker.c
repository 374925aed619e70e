#include "lib/text/marker.h"

#include "base/utf8.h"

enum { MOST_DIGITS = 4, BULLET = 0x2022, CIRCLED_ONE = 0x2460, CIRCLED_TWENTY = 0x2473 };

static struct list_marker find_marker(struct span text)
{
    const struct utf8_character first = utf8_decode(text.start, span_length(text));
    if (first.code == BULLET || (first.code >= CIRCLED_ONE && first.code <= CIRCLED_TWENTY))
        return (struct list_marker){MARKER_SURE, text.start + first.length};
    if (is_one_of(*text.start, "-*+") && is_space(text.start[1]))
        return (struct list_marker){MARKER_LIKELY, text.start + 1};
    if (is_letter(*text.start) && is_one_of(text.start[1], ":)"))
        return (struct list_marker){MARKER_LIKELY, text.start + 2};

    const bool is_bracketed = span_skip(&text, "(");
    const char *sign = digits_end(text.start, text.end);
    if (sign == text.start || sign - text.start > MOST_DIGITS || text.end - sign < 2 ||
        !is_one_of(*sign, is_bracketed ? ")" : ").,"))
        return (struct list_marker){MARKER_NONE, NULL};
    if (is_bracketed)
        return (struct list_marker){is_space(sign[1]) ? MARKER_LIKELY : MARKER_POSSIBLE, sign + 1};
    const bool may_be_number = *sign == ',' || (*sign == '.' && !is_space(sign[1]));
    return (struct list_marker){may_be_number ? MARKER_POSSIBLE : MARKER_SURE, sign + 1};
}

struct list_marker list_marker_at(struct span text)
{
    static const struct list_marker none = {MARKER_NONE, NULL};
    const struct list_marker marker = span_length(text) > 2 ? find_marker(text) : none;
    return marker.end != text.end ? marker : none;
}
