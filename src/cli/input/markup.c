#include "cli/input/markup.h"

#include "base/marker.h"

bool line_is_markup(struct span line)
{
    line = span_trim(line);
    if (span_has(line, '|') && span_has(line, '-')) {
        while (!span_is_empty(line) && is_one_of(*line.start, "|-: "))
            line.start++;
        return span_is_empty(line);
    }
    if (!span_skip(&line, "```") && !span_skip(&line, "~~~"))
        return false;
    line = span_trim(line);
    return letters_end(line.start, line.end) == line.end;
}

struct span answer_without_number(struct span line)
{
    const char *end = digits_end(line.start, line.end);
    const struct span rest = span_trim((struct span){end, line.end});
    if (end == line.start || rest.start == end || span_is_empty(rest))
        return line;
    /* Words before another number may be an operator, as in "1 plus 3". */
    const bool is_words =
        is_letter(*rest.start) && rest.start + strcspn(rest.start, "0123456789\r\n") >= rest.end;
    return *end == '\t' || is_digit(*rest.start) || *rest.start == '(' || is_words ? rest : line;
}

struct span line_without_marker(struct span line, const struct input_settings *settings)
{
    const struct list_marker marker = list_marker_at(line);
    /* An accountant's (1) is a negative number, and the grader reads an answer's sign both ways.
     * On a sheet, a first number is a target. */
    const bool is_plain =
        (marker.certainty == MARKER_SURE && !(settings->is_sheet && is_digit(*line.start))) ||
        (marker.certainty == MARKER_LIKELY && *line.start != '(' && !settings->hand_source);
    if (is_plain || (settings->is_numbered && marker.certainty != MARKER_NONE))
        line.start = marker.end;
    else if (settings->is_numbered && !span_is_digits(line))
        line.start = digits_end(line.start, line.end);
    line.start += settings->is_numbered && !span_is_empty(line) && is_one_of(*line.start, ":;");
    return span_trim(line);
}
