#include "cli/input/head.h"

#include "base/utf8.h"
#include "cli/input/markup.h"

enum { MOST_LINES_OF_HEADER = 64 };

static bool count_field(void *count, const char *field)
{
    *(size_t *)count += span_is_digits(span_of(field)) ? 1 : 2;
    return true;
}

static bool is_lone_number(struct picker *picker, struct span text)
{
    size_t count = 0;
    return tf24_split(picker->solver, picker_copy(picker, text), count_field, &count) == TF24_OK &&
           count == 1;
}

/* Some text that is no hand was still meant as a record, and must not be lost as a title: numbers
 * in another encoding, numbers between bars, and arithmetic. */
static bool is_broken_record(struct picker *picker, struct span text)
{
    const struct span code = {text.start, span_find(text, "#")};
    const bool starts_as_hand = is_digit(*text.start) || is_one_of(*text.start, "([");
    const bool has_only_cells = text.start + strspn(text.start, "| 0123456789,") >= text.end;
    return (starts_as_hand && !utf8_is_valid(code.start, span_length(code))) ||
           (has_only_cells && span_has(text, '|')) ||
           picker_classify(picker, text) >= TF24_TEXT_ARITHMETIC;
}

static enum line_kind kind_of_line(struct picker *picker, const struct line *line)
{
    const struct input_settings *settings = picker->layout->settings;
    const struct span whole = span_trim(line->text);
    if (line->flaw)
        return LINE_RECORD;
    if (line_is_markup(whole))
        return span_has(whole, '|') ? LINE_RULE : LINE_BLANK;
    const struct span text = line_without_marker(whole, settings);
    const bool is_item = text.start != whole.start;
    const enum hand_text as_hand = picker_try_hand(picker, text);
    /* A header may call its first column "#". */
    if (as_hand == TEXT_IS_BLANK && !is_item && *text.start == '#')
        return is_one_of(text.start[1], ",;\t") ? LINE_TITLE : LINE_COMMENT;
    if (as_hand == TEXT_IS_BLANK && !is_item)
        return LINE_BLANK;
    /* An item keeps its place among the answers, however little it says. */
    if (settings->hand_source)
        return is_item || picker_classify(picker, text) >= TF24_TEXT_ANSWER ? LINE_RECORD
                                                                            : LINE_TITLE;
    if (as_hand == TEXT_IS_HAND || as_hand == TEXT_IS_BAD_HAND || settings->template)
        return LINE_RECORD;
    if (is_lone_number(picker, text))
        return LINE_COUNT;
    return is_broken_record(picker, text) ? LINE_RECORD : LINE_TITLE;
}

static bool has_odd_quotes(struct span text)
{
    bool is_odd = false;
    for (; !span_is_empty(text); text.start++)
        is_odd ^= *text.start == '"';
    return is_odd;
}

/* Widens a line that leaves a quote open, up to the line that closes it. A record before that shows
 * that the quote was a stray. */
static bool take_quoted_lines(struct head_line *taken, struct lines *lines, struct picker *picker)
{
    struct lines ahead = *lines;
    struct line next;
    for (size_t i = 0; i < MOST_LINES_OF_HEADER; i++, lines_pass(&ahead)) {
        if (!lines_peek(&ahead, LONGEST_LINE, &next))
            return ahead.ending != ENDING_NOT_YET;
        if (next.flaw || *next.text.start == '{')
            return true;
        if (has_odd_quotes(next.text)) {
            lines_pass(&ahead);
            *lines = ahead;
            taken->line.text.end = next.text.end;
            return true;
        }
        if (!span_has(next.text, '"') && kind_of_line(picker, &next) == LINE_RECORD)
            return true;
    }
    return true;
}

bool head_take_line(struct head_line *taken, struct lines *lines, struct picker *picker,
                    bool may_be_header)
{
    *taken = (struct head_line){.start = *lines};
    if (!lines_peek(lines, LONGEST_LINE, &taken->line))
        return false;
    lines_pass(lines);
    taken->kind = kind_of_line(picker, &taken->line);
    if (taken->kind != LINE_TITLE || !may_be_header || !has_odd_quotes(taken->line.text))
        return true;
    if (!take_quoted_lines(taken, lines, picker))
        return false;
    if (kind_of_line(picker, &taken->line) == LINE_RECORD)
        taken->kind = LINE_RECORD;
    return true;
}
