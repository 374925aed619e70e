#include "lib/text/sheet_line.h"

/* The whole number at the start of the text. A spreadsheet may write it as 9.0. */
static struct span whole_number_at(struct span text)
{
    const char *const digits = text.start + span_starts_with(text, "-");
    struct span rest = {digits_end(digits, text.end), text.end};
    if (rest.start == digits)
        return (struct span){text.start, text.start};
    const char *end = rest.start;
    if (span_skip(&rest, ".0") && digits_end(rest.start, rest.end) == rest.start)
        end = rest.start;
    return (struct span){text.start, end};
}

/* The 7 of "3+4 = 7". */
static struct span number_at_end(struct span line)
{
    const char *start = line.end;
    while (start > line.start && start[-1] != '=')
        start--;
    struct span last = span_trim((struct span){start == line.start ? line.end : start, line.end});
    last.end -= span_ends_with(last, ".");
    return whole_number_at(last).end == last.end ? last : (struct span){line.end, line.end};
}

/* Steps over a bullet, a word such as "Target", and any opening marks. Returns how many marks there
 * were. */
static size_t skip_opening(struct span *text)
{
    if (span_skip(text, "- ") || span_skip(text, "* "))
        *text = span_trim(*text);
    const char *word_end = letters_end(text->start, text->end);
    if (word_end < text->end && *word_end == ' ' && !span_starts_with(*text, "sqrt"))
        *text = span_trim((struct span){word_end, text->end});
    size_t marks = 0;
    for (; !span_is_empty(*text) && is_one_of(*text->start, "[(*`$#"); text->start++)
        marks += *text->start != '#';
    return marks;
}

/* Skips the separator after a first number. Returns false if that number is an operand. */
static bool skip_separator(struct span *rest, bool ends_in_target)
{
    static const char *const signs[] = {"=>", "->", "\u2192", "=",  ":",  ")",
                                        ",",  ";",  "|",      ". ", ".\t"};
    const bool is_spaced = span_is_empty(*rest) || is_space(*rest->start);
    *rest = span_trim(*rest);
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (span_skip(rest, signs[i]))
            return true;
    if (span_is_empty(*rest) || span_is(*rest, ".")) {
        rest->start = rest->end;
        return true;
    }
    if (span_starts_with(*rest, "- "))
        return !ends_in_target && span_skip(rest, "- ");
    return is_spaced && !is_one_of(*rest->start, "+*/^!x") && !span_starts_with(*rest, "\\times") &&
           !span_starts_with(*rest, "\\div") && !span_starts_with(*rest, "\\cdot");
}

struct span sheet_line_take_target(struct span *line)
{
    struct span rest = span_trim(*line);
    const struct span last = number_at_end(rest);
    size_t marks = skip_opening(&rest);
    const struct span first = whole_number_at(rest);
    for (rest.start = first.end;
         marks > 0 && !span_is_empty(rest) && is_one_of(*rest.start, "])*`$"); marks--)
        rest.start++;
    const bool is_named =
        span_starts_with(span_trim(rest), ":") || span_starts_with(span_trim(rest), "=");
    if (span_is_empty(first) || marks > 0 || !skip_separator(&rest, !span_is_empty(last)))
        return last;
    *line = rest;
    return is_named || span_is_empty(last) ? first : last;
}
