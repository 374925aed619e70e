#include "cli/input/table.h"

#include "cli/input/markup.h"

#define NUL_FLAW "the row has a NUL character"
#define LENGTH_FLAW "the record is longer than 16 MiB"

void table_free(struct table *table)
{
    row_reader_free(&table->rows);
    cells_free(&table->cells);
    cells_free(&table->trial);
    buffer_free(&table->held);
}

static enum row_state split(const struct table *table, struct cells *cells, struct span line,
                            enum quoting quoting)
{
    return cells_split(cells, line, table->rows.names.delimiter,
                       table->rows.settings->ignores_quotes ? QUOTING_NONE : quoting);
}

/* Most programs that write TSV quote nothing. */
static bool may_be_unquoted(const struct table *table)
{
    return table->rows.names.delimiter == '\t';
}

static enum row_state begin_row(const struct table *table, struct cells *cells, struct span line)
{
    if (split(table, cells, line, QUOTING_STRICT) == ROW_STRAY_QUOTE &&
        split(table, cells, line, may_be_unquoted(table) ? QUOTING_NONE : QUOTING_LENIENT) ==
            ROW_OPEN)
        cells->state = ROW_STRAY_QUOTE;
    return cells->state;
}

enum row_state table_try_line(struct table *table, struct span line)
{
    return begin_row(table, &table->trial, line);
}

static bool looks_like_row(struct table *table, struct span line, enum quoting quoting)
{
    const char delimiter = table->rows.names.delimiter;
    if (table->rows.columns.width > 1 && !span_has(line, delimiter) &&
        !span_starts_with(line, "\""))
        return false;
    /* The quote that closes a cell is not one that opens a row. */
    const bool closes =
        span_is(line, "\"") || (span_starts_with(line, "\"") && line.start[1] == delimiter);
    split(table, &table->trial, line, quoting);
    return !closes && row_is_likely(&table->rows, &table->trial);
}

static struct span take_held_line(struct span *rest)
{
    const struct span line = {rest->start, memchr(rest->start, '\n', span_length(*rest))};
    rest->start = line.end + 1;
    return line;
}

/* Prose has commas too, but with a space after them, and it has no number where the row has one. */
static bool could_be_own_row(struct table *table, struct span line, bool is_spaced)
{
    const char spaced[] = {table->rows.names.delimiter, ' ', '\0'};
    if (!looks_like_row(table, line, QUOTING_NONE) ||
        (!is_spaced && table->rows.settings->hand && span_find(line, spaced) < line.end))
        return false;
    for (size_t i = 0; i < table->trial.count; i++)
        if (span_is_digits(cells_trimmed(&table->cells, i)) &&
            !text_is_numeral(cells_trimmed(&table->trial, i)))
            return false;
    return true;
}

/* Two stray quotes look like one cell of several lines, each of which would be a record. */
static bool may_hold_other_rows(struct table *table)
{
    struct span rest = must_have_span(&table->held);
    const bool is_spaced = span_ends_with((struct span){rest.start, span_find(rest, "\"")}, " ");
    bool has_row = false;
    if (table->rows.settings->trusts_quotes || table->rows.columns.width <= 1)
        return false;
    for (take_held_line(&rest); !span_is_empty(rest);) {
        struct span line = take_held_line(&rest);
        /* The last line has the row's own later cells. */
        line.end = span_is_empty(rest) ? span_find(line, "\"") : line.end;
        if (!span_is_empty(span_trim(line)) &&
            !(has_row = could_be_own_row(table, line, is_spaced)))
            return false;
    }
    return has_row;
}

static void tell_lost_lines(struct table *table, size_t last)
{
    if (table->lost_from > 0 && table->lost_from <= last)
        batch_say(table->rows.batch, RECORD_NOTE, table->lost_from,
                  "the lines from here to %zu are taken as the rest of that broken row", last);
    table->lost_from = 0;
}

static void break_row(struct table *table, const char *flaw)
{
    row_take(&table->rows, &table->cells, table->row_line, flaw);
    table->cells.state = ROW_STRAY_QUOTE;
    table->lost_from = table->row_line + 1;
}

/* The open row is one error. Its later lines are read again, from the first that begins a row. */
static void abandon_row(struct table *table, const char *flaw)
{
    struct buffer held = table->held;
    table->held = (struct buffer){0};
    struct span rest = must_have_span(&held);
    const struct span first = take_held_line(&rest);
    struct span ahead = rest;
    if (may_be_unquoted(table) && !table->flaw &&
        (span_is_empty(ahead) || looks_like_row(table, take_held_line(&ahead), QUOTING_NONE))) {
        split(table, &table->cells, first, QUOTING_NONE);
        row_take(&table->rows, &table->cells, table->row_line, NULL);
    } else {
        break_row(table, flaw);
    }
    for (struct line line = {.number = table->row_line + 1}; !span_is_empty(rest); line.number++) {
        line.text = take_held_line(&rest);
        line.flaw = span_has(line.text, '\0') ? FLAW_NUL : FLAW_NONE;
        table_add_line(table, &line);
    }
    buffer_free(&held);
}

/* A row may well begin with a number sign, so only what cannot be one is a comment. */
static bool is_comment(struct table *table, const struct line *line)
{
    if (table->rows.names.delimiter == '|' && !span_has(line->text, '|') &&
        !span_is_empty(span_trim(line->text)) && !line_is_markup(line->text)) {
        const bool is_prose = is_letter(*line->text.start) || *line->text.start == '#';
        if (is_prose)
            batch_say(table->rows.batch, RECORD_SKIPPED, line->number,
                      "skipped text outside the table");
        return is_prose;
    }
    if (!span_starts_with(line->text, "#"))
        return line_is_markup(line->text);
    if (!span_has(line->text, table->rows.names.delimiter))
        return table->rows.columns.width > 1;
    begin_row(table, &table->trial, line->text);
    const bool is_spaced = table->rows.names.delimiter == ' ';
    if (!span_starts_with(line->text, "# ") ||
        (!is_spaced && row_is_likely(&table->rows, &table->trial)))
        return false;
    if (!is_spaced)
        batch_say(table->rows.batch, RECORD_SKIPPED, line->number,
                  "skipped a line that starts with '# ' and holds no hand, as a comment");
    return true;
}

static void hold(struct table *table, const struct line *line)
{
    buffer_add_span(&table->held, line->text);
    buffer_add_char(&table->held, '\n');
    table->flaw = line->flaw ? NUL_FLAW : table->flaw;
}

static void go_on_with_row(struct table *table, const struct line *line)
{
    hold(table, line);
    if (table->held.length > LONGEST_RECORD + 1) {
        abandon_row(table, LENGTH_FLAW);
    } else if (cells_add_line(&table->cells, line->text) == ROW_STRAY_QUOTE) {
        abandon_row(table, "a quote is out of place, or is never closed");
    } else if (table->cells.state == ROW_COMPLETE) {
        if (may_hold_other_rows(table))
            table->flaw = "a quoted cell takes in lines that look like rows; give --quotes if it "
                          "is one cell, or --no-quotes if quotes are only text";
        row_take(&table->rows, &table->cells, table->row_line, table->flaw);
    }
}

/* Only the start of a line that is too long has been read, so the start decides whether the line
 * is a row. */
static void take_long_line(struct table *table, const struct line *line)
{
    enum { BYTES_OF_START = 4096 };
    const struct span start = {line->text.start, line->text.start + BYTES_OF_START};
    while (table->cells.state == ROW_OPEN)
        abandon_row(table, LENGTH_FLAW);
    if (table->lost_from > 0 && !looks_like_row(table, start, QUOTING_STRICT))
        return;
    tell_lost_lines(table, line->number - 1);
    table->row_line = line->number;
    const bool is_in_quotes = begin_row(table, &table->cells, start) != ROW_COMPLETE;
    break_row(table, LENGTH_FLAW);
    table->lost_from = is_in_quotes ? table->lost_from : 0;
}

void table_add_line(struct table *table, const struct line *line)
{
    table->last_line = line->number;
    if (line->flaw == FLAW_TOO_LONG) {
        take_long_line(table, line);
        return;
    }
    if (table->cells.state == ROW_OPEN) {
        go_on_with_row(table, line);
        return;
    }
    if (table->lost_from > 0 ? !looks_like_row(table, line->text, QUOTING_STRICT)
                             : is_comment(table, line))
        return;
    tell_lost_lines(table, line->number - 1);
    table->row_line = line->number;
    table->flaw = NULL;
    buffer_clear(&table->held);
    const enum row_state state = begin_row(table, &table->cells, line->text);
    if (state == ROW_OPEN)
        hold(table, line);
    else if (state == ROW_STRAY_QUOTE)
        break_row(table, "a quote is out of place, or is never closed");
    else
        row_take(&table->rows, &table->cells, line->number, line->flaw ? NUL_FLAW : NULL);
}

void table_finish(struct table *table)
{
    while (table->cells.state == ROW_OPEN)
        abandon_row(table, "a quote is never closed");
    tell_lost_lines(table, table->last_line);
}
