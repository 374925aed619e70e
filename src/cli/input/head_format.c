/* The lines of the head are taken in pairs: a line is skipped, or is the header, only if the line
 * below it bears that out. */
#include "cli/input/head.h"

#include "cli/input/markup.h"

enum { MOST_LINES_OF_HEAD = 10000 };

/* The work of one decision. The layout has the columns of the line above, as a header. */
struct head {
    struct layout *layout;
    struct picker *picker;
    struct batch *batch;
    struct head_line above; /* blank at the start */
    struct head_line below;
    struct columns columns_below;
    struct cells row; /* the line below, split under the line above */
    bool has_text;
};

#define REFUSE(head, line, ...)                                                                    \
    (batch_say((head)->batch, RECORD_REFUSAL, line, __VA_ARGS__), DECISION_REFUSES)

/* ---- Is the line above a header? ---- */

/* R's write.table puts every name in quotes. Its header has no name for the column of row numbers,
 * which are in quotes too. */
static bool has_row_names(const struct head *head)
{
    const struct columns *columns = &head->layout->columns;
    const struct span row = head->below.line.text;
    return *head->above.line.text.start == '"' && *row.start == '"' &&
           head->row.texts.count == columns->names.count + 1 &&
           span_is_digits(cells_at(&head->row, 0)) &&
           (columns->cards.count == 0 || !span_ends_with(row, "\""));
}

static bool is_header_above(struct head *head)
{
    struct columns *columns = &head->layout->columns;
    const struct head_line *below = &head->below;
    cells_begin_row(&head->row, below->line.text, columns->delimiter);
    if (has_row_names(head)) {
        columns_free(columns);
        *columns = head_read_header(&head->above, head->picker, 1);
    }
    const bool is_as_wide = cells_width(&head->row) == columns->width;
    const bool is_likely_row = cells_are_likely_row(head->picker, &head->row);
    const unsigned roles_below =
        below->header == HEADER_FIRM ? head_count_roles(&head->columns_below) : 0;
    if (head->above.kind == LINE_COMMENT)
        return is_likely_row && roles_below == 0;
    switch (head->above.header) {
    case HEADER_FIRM: /* unless it is a title, and the line below names as many roles */
        return roles_below == 0 || roles_below < head_count_roles(columns) ||
               (is_likely_row && !head->layout->settings->hand_source);
    case HEADER_CARDS:
        return below->kind == LINE_RECORD && !below->header;
    case HEADER_NUMBERS:
        return is_as_wide && !span_is_empty(cells_at(&head->row, 0));
    default:
        return is_as_wide && below->kind == LINE_RECORD && roles_below == 0;
    }
}

/* Under a name for each card and nothing else, a row is a line like any other, and is read faster.
 */
static enum decision begin_table(struct head *head)
{
    struct layout *layout = head->layout;
    const struct span names = span_trim(head->above.line.text);
    const bool has_own_marks =
        is_one_of(layout->columns.delimiter, ";|") || layout->settings->decimal_mark;
    if (head->above.header == HEADER_CARDS && !(has_own_marks && head->row.texts.count > 1))
        layout->format = FORMAT_HAND_LINES;
    if (head->above.header == HEADER_NUMBERS && *names.start == '0')
        return REFUSE(head, head->above.line.number,
                      "this may be a hand or a header from pandas; give --size for a hand, or "
                      "--field numbers=%.*s for a header",
                      (int)span_length(names), names.start);
    return DECISION_MADE;
}

/* ---- Is it a record after all, or a line to skip? ---- */

/* Under --size, a lone number is a card unless whole hands follow it. */
static bool is_record_above(struct head *head)
{
    const struct input_settings *settings = head->layout->settings;
    const bool may_be_card =
        head->above.kind == LINE_COUNT && settings->size > 0 && !settings->splits_digits;
    return head->above.kind == LINE_RECORD ||
           (may_be_card && !line_has_whole_hands(head->picker, head->below.line.text));
}

static void skip_line(struct head *head, const struct head_line *skipped)
{
    struct layout *layout = head->layout;
    const struct line *line = &skipped->line;
    if (title_names_target(line->text))
        layout->target_title = line->number;
    if (skipped->kind == LINE_COUNT) {
        layout->count_line = line->number;
        layout->count =
            strtoull(line->text.start + strcspn(line->text.start, "0123456789"), NULL, 10);
    }
    if (skipped->kind >= LINE_TITLE)
        batch_say(head->batch, RECORD_SKIPPED, line->number, "skipped %s as %s",
                  quoted(&head->picker->text, span_trim(line->text)),
                  skipped->kind == LINE_COUNT ? "a count of hands" : "a title or header");
}

/* ---- The format of a record that has no header ---- */

/* Brackets round a hand, or in an answer, are no JSON. */
static bool starts_json(struct head *head, const struct head_line *line)
{
    const struct input_settings *settings = head->layout->settings;
    const struct span text = span_trim(line->line.text);
    if (!is_one_of(*text.start, "[{"))
        return false;
    const struct span inside = span_trim((struct span){text.start + 1, text.end});
    const bool is_plain = settings->hand_source
                              ? line->kind == LINE_RECORD && !span_has(text, '"')
                              : picker_try_hand(head->picker, text) == TEXT_IS_HAND;
    if (span_is_empty(inside) || (*text.start == '[' && settings->splits_digits))
        return true;
    return !is_plain &&
           (is_one_of(*inside.start, "{}[]\"") || (*text.start == '{' && span_has(text, ':')));
}

static enum decision begin_without_header(struct head *head, const struct head_line *first)
{
    struct layout *layout = head->layout;
    const struct input_settings *settings = layout->settings;
    const struct span text = span_trim(first->line.text);
    columns_free(&layout->columns);
    layout->format = settings->hand_source ? FORMAT_ANSWER_LINES : FORMAT_HAND_LINES;
    if (starts_json(head, first))
        layout->format =
            *text.start == '[' || is_one_of(text.end[-1], "{[,:") || settings->records_path
                ? FORMAT_JSON
                : FORMAT_JSON_LINES;
    layout->has_numbered_answers = !settings->is_sheet && strtoull(text.start, NULL, 10) <= 1 &&
                                   answer_without_number(text).start != text.start;
    if (span_is(span_trim(head->above.line.text), "numbers target") && !settings->is_target_last &&
        !span_has(text, '='))
        return REFUSE(head, first->line.number,
                      "spaces do not show where the numbers end; give --target-last");
    head->below = *first;
    return DECISION_MADE;
}

/* ---- The decision ---- */

/* If a decision is made, the line below is the first record. */
static enum decision judge_pair(struct head *head)
{
    struct head_line *below = &head->below;
    const bool is_json = starts_json(head, below) && head->above.header != HEADER_FIRM;
    if (below->kind == LINE_RULE && head->layout->columns.delimiter == '|')
        head->above.header = HEADER_FIRM;
    if (below->kind <= LINE_RULE && !is_json)
        return DECISION_NEEDS_MORE;
    head->has_text = true;
    columns_free(&head->columns_below);
    if (!is_json)
        head->columns_below = head_read_header(below, head->picker, 0);
    /* Under a firm header, a line that starts with # may be a row. */
    if (below->kind == LINE_COMMENT && !below->header &&
        (head->above.header != HEADER_FIRM || head->above.kind == LINE_COMMENT)) {
        skip_line(head, below);
        return DECISION_NEEDS_MORE;
    }
    if (head->above.header && !is_json && is_header_above(head))
        return begin_table(head);
    if (is_record_above(head))
        return begin_without_header(head, &head->above);
    skip_line(head, &head->above);
    if (is_json || (below->kind == LINE_RECORD && !below->header) ||
        (below->kind == LINE_COUNT && head->layout->count_line))
        return begin_without_header(head, below);
    head->above = *below;
    columns_free(&head->layout->columns);
    head->layout->columns = head->columns_below;
    head->columns_below = (struct columns){0};
    return DECISION_NEEDS_MORE;
}

static enum decision judge_last_line(struct head *head)
{
    const struct input_settings *settings = head->layout->settings;
    head->below.line.text = span_of("");
    if (is_record_above(head))
        return begin_without_header(head, &head->above);
    skip_line(head, &head->above);
    if (settings->needs_answers)
        return REFUSE(head, 0, "there is text, but there are no answers; %s",
                      settings->hand_source ? "name their column with --field answer=NAME"
                                            : ANSWERS_ADVICE);
    return REFUSE(head, 0, "there is text, but there are no hands; %s",
                  head->layout->count_line ? "if each digit is a card, give --digits"
                                           : "if the lines are prompts, give --template");
}

static bool is_binary(struct span first_line)
{
    return span_starts_with(first_line, "PK\3\4") || span_starts_with(first_line, "\x1F\x8B") ||
           span_starts_with(first_line, "PAR1\x15");
}

static enum decision read_head(struct head *head, struct lines lines)
{
    const char *const start = lines.rest.start;
    while (head_take_line(&head->below, &lines, head->picker, head->above.header != HEADER_FIRM)) {
        const struct line *line = &head->below.line;
        if (line->number == 1 && is_binary(line->text))
            return REFUSE(
                head, 0, "this is a workbook, an archive or Parquet; save it as CSV or JSON Lines");
        if (line->number > MOST_LINES_OF_HEAD || line->text.start - start > LONGEST_RECORD)
            return REFUSE(head, 0, "there is no record in the first 10,000 lines or 16 MiB");
        const enum decision decision = judge_pair(head);
        if (decision != DECISION_NEEDS_MORE)
            return decision;
    }
    return lines.ending == ENDING_PROPER && head->has_text ? judge_last_line(head)
                                                           : DECISION_NEEDS_MORE;
}

enum decision head_decide_format(struct layout *layout, struct lines *lines, struct picker *picker,
                                 struct batch *batch)
{
    struct head head = {layout, picker, batch, .above.line.text = span_of("")};
    columns_free(&layout->columns);
    *layout = (struct layout){layout->settings, .format = FORMAT_TABLE};
    enum decision decision = read_head(&head, *lines);
    if (decision == DECISION_NEEDS_MORE)
        batch_clear(batch);
    else if (decision == DECISION_MADE && layout->settings->records_path &&
             layout->format != FORMAT_JSON)
        decision =
            REFUSE(&head, head.below.line.number, "--field records= is for JSON, and this is not");
    else
        *lines = head.below.start;
    columns_free(&head.columns_below);
    cells_free(&head.row);
    return decision;
}
