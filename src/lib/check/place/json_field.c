/* The library has no parser of JSON, and a model's JSON is often not valid anyway. */
#include "lib/check/place/json_field.h"

#include "base/utf8.h"

#include <stdlib.h>

bool json_is_object(struct span reply)
{
    reply = span_trim(reply);
    if (span_skip(&reply, "```"))
        span_skip(&reply, "json");
    if (!span_starts_with(span_trim(reply), "{"))
        return false;
    const char *end = reply.end;
    while (end > reply.start && end[-1] != '}')
        end--;
    struct span after = span_trim((struct span){end, reply.end});
    span_skip(&after, "```");
    after = span_trim(after);
    return span_is_empty(after) || *after.start == '<';
}

static bool skip_spaces_and(struct span *text, const char *signs)
{
    while (!span_is_empty(*text) && is_space(*text->start))
        text->start++;
    return !span_is_empty(*text) && is_one_of(*text->start++, signs);
}

/* Takes the text after a key's letters. If a string follows the key, it steps over that. */
static bool read_string(struct span *text, char quote, struct span *string)
{
    struct span rest = *text;
    if (span_is_empty(rest) || *rest.start++ != quote || !skip_spaces_and(&rest, ":") ||
        !skip_spaces_and(&rest, "\"'"))
        return false;
    const char *end = rest.start;
    while (end < rest.end && *end != rest.start[-1])
        end += *end == '\\' && end + 1 < rest.end ? 2 : 1;
    *string = (struct span){rest.start, end};
    text->start = end;
    return true;
}

bool json_find_field(struct span reply, struct span *string)
{
    static const char *const keys[] = {"formula", "expression", "answer"};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(keys) && !is_found; i++) {
        struct span rest = reply;
        for (const char *key; (key = span_find(rest, keys[i])) < rest.end;) {
            rest.start = key + strlen(keys[i]);
            is_found |= key > reply.start && is_one_of(key[-1], "\"'") &&
                        read_string(&rest, key[-1], string);
        }
    }
    return is_found;
}

/* A model may leave LaTeX's \times and \frac unescaped, so those stay as they are. */
struct span json_unescape(struct checker *checker, struct span string)
{
    enum { HEX_DIGITS = 4 };
    struct buffer *text = &checker->unescaped;
    buffer_clear(text);
    for (struct span rest = string; !span_is_empty(rest);) {
        const bool escapes = *rest.start == '\\' && span_length(rest) > 1;
        if (escapes && rest.start[1] == 'u' && span_length(rest) >= 2 + HEX_DIGITS) {
            char digits[HEX_DIGITS + 1] = {0};
            char bytes[3];
            memcpy(digits, rest.start + 2, HEX_DIGITS);
            buffer_add(text, bytes, utf8_encode(bytes, (uint16_t)strtoul(digits, NULL, 16)));
            rest.start += 2 + HEX_DIGITS;
        } else if (escapes && is_one_of(rest.start[1], "\\/\"'n")) {
            buffer_add(text, rest.start[1] == 'n' ? "\n" : rest.start + 1, 1);
            rest.start += 2;
        } else {
            buffer_add_char(text, *rest.start++);
        }
    }
    checker_check_buffer(checker, text);
    return buffer_span(text);
}
