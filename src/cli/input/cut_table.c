#include "cli/input/cut.h"

#include "cli/input/markup.h"

#define STRAY_QUOTE_FAULT RECORD_FAULT("a quote is out of place, or is never closed")
#define ROWS_IN_CELL_FAULT                                                                         \
    FILE_FAULT("a quoted cell takes in lines that look like rows; give --quotes if it is one "     \
               "cell, or --no-quotes if quotes are only text")

static struct row row_of(const struct cells *cells)
{
    return (struct row){&cells->texts, 0, cells->texts.count};
}

bool cells_are_likely_row(struct picker *picker, const struct cells *cells)
{
    const struct layout *layout = picker->layout;
    const size_t count = cells->texts.count;
    if (cells->state == ROW_STRAY_QUOTE || cells_width(cells) > layout->columns.width ||
        (cells->state == ROW_COMPLETE && count < layout->columns.width))
        return false;
    picker_take_row(picker, row_of(cells));
    const struct field_list *cards = &picker->of[ROLE_NUMBERS];
    const struct field *last = cards->count > 0 ? cards->items[cards->count - 1] : NULL;
    const bool is_hand_to_come =
        cells->state == ROW_OPEN && (!last || last > picker->record + count);
    return layout->settings->hand_source || is_hand_to_come || !picker_set_hand(picker).scope;
}

static enum row_state begin_row(const struct table_cutter *cutter, struct cells *cells,
                                struct span line)
{
    const struct layout *layout = cutter->picker->layout;
    return layout->settings->quotes == QUOTES_IGNORED
               ? cells_split(cells, line, layout->columns.delimiter, QUOTING_NONE)
               : cells_begin_row(cells, line, layout->columns.delimiter);
}

static bool looks_like_row(struct table_cutter *cutter, struct span line, enum quoting quoting)
{
    const struct layout *layout = cutter->picker->layout;
    const bool is_quoted = span_starts_with(line, "\"");
    /* The quote that closes a cell is not one that opens a row. */
    if (is_quoted ? span_length(line) == 1 || line.start[1] == layout->columns.delimiter
                  : layout->columns.width > 1 && !span_has(line, layout->columns.delimiter))
        return false;
    cells_split(&cutter->trial, line, layout->columns.delimiter, quoting);
    return cells_are_likely_row(cutter->picker, &cutter->trial);
}

/* A row with an answer, or with several numbers in one cell, is never a row of totals. */
static bool is_blank_or_total(struct table_cutter *cutter)
{
    struct picker *picker = cutter->picker;
    size_t first = 0;
    while (first < cutter->cells.texts.count && span_is_empty(cells_at(&cutter->cells, first)))
        first++;
    if (!name_is_total(cells_at(&cutter->cells, first)))
        return first == cutter->cells.texts.count;
    picker_take_row(picker, row_of(&cutter->cells));
    const struct field *answer =
        picker->layout->columns.puzzles > 0 ? NULL : picker_first(picker, ROLE_ANSWER);
    const struct field *hand = picker_first(picker, ROLE_NUMBERS);
    return !(answer && !span_is_empty(answer->text)) &&
           !(hand && span_has(span_trim(hand->text), ' ')) &&
           skip_total(cutter->batch, picker, cells_at(&cutter->cells, first), cutter->row_line);
}

/* A broken row keeps its cells, for the sake of its id. */
static void add_row(struct table_cutter *cutter, struct input_fault fault)
{
    const struct text_list *cells = &cutter->cells.texts;
    if (!fault.scope && is_blank_or_total(cutter))
        return;
    batch_add(cutter->batch, RECORD_ROW, cutter->row_line, text_list_at(cells, 0));
    for (size_t i = 1; i < cells->count; i++)
        batch_add_text(cutter->batch, text_list_at(cells, i));
    batch_break_last(cutter->batch, fault);
}

/* ---- Stray quotes ---- */

/* Prose has commas too, but with a space after them, and it has no number where the row has one. */
static bool could_be_own_row(struct table_cutter *cutter, struct span line, bool is_spaced)
{
    const struct layout *layout = cutter->picker->layout;
    const char spaced[] = {layout->columns.delimiter, ' ', '\0'};
    if (!looks_like_row(cutter, line, QUOTING_NONE) ||
        (!is_spaced && layout->settings->hand_source && span_find(line, spaced) < line.end))
        return false;
    for (size_t i = 0; i < cutter->trial.texts.count; i++)
        if (span_is_digits(cells_at(&cutter->cells, i)) &&
            !text_is_numeral(cells_at(&cutter->trial, i)))
            return false;
    return true;
}

/* Two stray quotes look like one cell of several lines, each of which would be a record. */
static bool may_hold_other_rows(struct table_cutter *cutter)
{
    const struct layout *layout = cutter->picker->layout;
    const struct span first = text_list_at(&cutter->held, 0);
    const bool is_spaced = span_ends_with((struct span){first.start, span_find(first, "\"")}, " ");
    const size_t count = cutter->held.count;
    bool has_row = false;
    for (size_t i = 1; i < count && layout->settings->quotes == QUOTES_DOUBTED; i++) {
        struct span line = text_list_at(&cutter->held, i);
        /* The last line has the row's own later cells. */
        line.end = i + 1 == count ? span_find(line, "\"") : line.end;
        if (!span_is_empty(span_trim(line)) &&
            !(has_row = could_be_own_row(cutter, line, is_spaced)))
            return false;
    }
    return has_row && layout->columns.width > 1;
}

static void tell_lost_lines(struct table_cutter *cutter, size_t last)
{
    if (cutter->lost_from > 0 && cutter->lost_from <= last)
        batch_say(cutter->batch, RECORD_NOTE, cutter->lost_from,
                  "the lines from here to %zu are taken as the rest of that broken row", last);
    cutter->lost_from = 0;
}

static void break_row(struct table_cutter *cutter, struct input_fault fault)
{
    add_row(cutter, fault);
    cutter->cells.state = ROW_STRAY_QUOTE;
    cutter->lost_from = cutter->row_line + 1;
}

/* The open row is one error, except in TSV, where its quote may be only text. Its later lines are
 * read again, from the first that begins a row. */
static void abandon_row(struct table_cutter *cutter, struct input_fault fault)
{
    struct text_list held = cutter->held;
    const size_t first_line = cutter->row_line;
    cutter->held = (struct text_list){0};
    if (cutter->picker->layout->columns.delimiter == '\t' && !cutter->holds_nul &&
        (held.count == 1 || looks_like_row(cutter, text_list_at(&held, 1), QUOTING_NONE))) {
        cells_split(&cutter->cells, text_list_at(&held, 0), '\t', QUOTING_NONE);
        add_row(cutter, NO_FAULT);
    } else {
        break_row(cutter, fault);
    }
    for (size_t i = 1; i < held.count; i++) {
        const struct span text = text_list_at(&held, i);
        cut_table_line(cutter, &(struct line){text, first_line + i,
                                              span_has(text, '\0') ? FLAW_NUL : FLAW_NONE});
    }
    text_list_free(&held);
}

/* ---- Lines ---- */

/* A row may well begin with a number sign, so only what cannot be a row is a comment. */
static bool is_comment(struct table_cutter *cutter, const struct line *line)
{
    const struct layout *layout = cutter->picker->layout;
    const char first = *line->text.start;
    const bool has_cells = span_has(line->text, layout->columns.delimiter);
    if (layout->columns.delimiter == '|' && !has_cells && (is_letter(first) || first == '#')) {
        batch_say(cutter->batch, RECORD_SKIPPED, line->number, "skipped text outside the table");
        return true;
    }
    if (first != '#')
        return line_is_markup(line->text);
    if (!has_cells)
        return layout->columns.width > 1;
    if (!span_starts_with(line->text, "# ") || layout->columns.delimiter == ' ')
        return span_starts_with(line->text, "# ");
    begin_row(cutter, &cutter->trial, line->text);
    if (cells_are_likely_row(cutter->picker, &cutter->trial))
        return false;
    batch_say(cutter->batch, RECORD_SKIPPED, line->number,
              "skipped a line that starts with '# ' and holds no hand, as a comment");
    return true;
}

static void go_on_with_row(struct table_cutter *cutter, const struct line *line)
{
    text_list_add(&cutter->held, line->text);
    cutter->holds_nul |= line->flaw == FLAW_NUL;
    if (cutter->held.bytes.length > LONGEST_RECORD + 1)
        abandon_row(cutter, RECORD_FAULT(LONG_RECORD_CAUSE));
    else if (cells_add_line(&cutter->cells, line->text) == ROW_STRAY_QUOTE)
        abandon_row(cutter, STRAY_QUOTE_FAULT);
    else if (cutter->cells.state == ROW_COMPLETE)
        add_row(cutter, cutter->holds_nul             ? NUL_FAULT
                        : may_hold_other_rows(cutter) ? ROWS_IN_CELL_FAULT
                                                      : NO_FAULT);
}

/* Of a line that is too long, only the start is looked at. */
static void start_row(struct table_cutter *cutter, const struct line *line)
{
    enum { BYTES_OF_START = 4096 };
    const bool is_too_long = line->flaw == FLAW_TOO_LONG;
    const struct span text = {line->text.start,
                              is_too_long ? line->text.start + BYTES_OF_START : line->text.end};
    if (cutter->lost_from > 0 ? !looks_like_row(cutter, text, QUOTING_STRICT)
                              : !is_too_long && is_comment(cutter, line))
        return;
    tell_lost_lines(cutter, line->number - 1);
    cutter->row_line = line->number;
    cutter->holds_nul = line->flaw == FLAW_NUL;
    const enum row_state state = begin_row(cutter, &cutter->cells, text);
    if (state == ROW_COMPLETE) {
        add_row(cutter, is_too_long  ? RECORD_FAULT(LONG_RECORD_CAUSE)
                        : line->flaw ? NUL_FAULT
                                     : NO_FAULT);
    } else if (is_too_long || state == ROW_STRAY_QUOTE) {
        break_row(cutter, is_too_long ? RECORD_FAULT(LONG_RECORD_CAUSE) : STRAY_QUOTE_FAULT);
    } else {
        text_list_clear(&cutter->held);
        text_list_add(&cutter->held, text);
    }
}

void cut_table_line(struct table_cutter *cutter, const struct line *line)
{
    while (line->flaw == FLAW_TOO_LONG && cutter->cells.state == ROW_OPEN)
        abandon_row(cutter, RECORD_FAULT(LONG_RECORD_CAUSE));
    (cutter->cells.state == ROW_OPEN ? go_on_with_row : start_row)(cutter, line);
}

void cut_table_finish(struct table_cutter *cutter, size_t last_line)
{
    while (cutter->cells.state == ROW_OPEN)
        abandon_row(cutter, RECORD_FAULT("a quote is never closed"));
    tell_lost_lines(cutter, last_line);
}
