#include "cli/input/table.h"

#include "cli/input/source.h"
#include "cli/output/console.h"
#include "cli/output/json.h"

void table_free(struct table *table)
{
    cells_free(&table->cells);
    buffer_free(&table->later_lines);
    buffer_free(&table->numbers);
    buffer_free(&table->id);
}

bool table_is_in_row(const struct table *table)
{
    return table->cells.state == ROW_OPEN;
}

/* Hands may be of different sizes, so the last cells may be empty. */
static const char *join_cards(struct table *table, struct fields *fields)
{
    buffer_clear(&table->numbers);
    bool follows_gap = false;
    for (size_t i = 0; i < table->header.card_count; i++) {
        const char *cell = cells_text(&table->cells, table->header.cards[i]);
        if (*cell && follows_gap)
            return "there is an empty cell among the numbers";
        follows_gap = !*cell;
        if (*cell && fields->size++ > 0)
            buffer_add_char(&table->numbers, ' ');
        buffer_add_text(&table->numbers, cell);
    }
    fields->by_role[ROLE_NUMBERS] = must_have_text(&table->numbers);
    return NULL;
}

static const char *read_fields(struct table *table, struct fields *fields)
{
    const struct header *header = &table->header;
    const struct cells *cells = &table->cells;
    if (header->columns[ROLE_ID] < cells->count) {
        buffer_clear(&table->id);
        json_string(&table->id, NULL, cells_text(cells, header->columns[ROLE_ID]));
        fields->by_role[ROLE_ID] = must_have_text(&table->id);
    }
    if (cells_width(cells) > header->width)
        return "the row has more cells than the header; a cell with a separator needs quotes";
    for (enum role role = 0; role < ROLE_ID; role++) {
        if (header->columns[role] == NO_COLUMN ||
            (role == ROLE_ANSWER && table->options->command != COMMAND_CHECK))
            continue;
        if (header->columns[role] >= cells->count)
            return "the row has fewer cells than the header";
        fields->by_role[role] = cells_text(cells, header->columns[role]);
    }
    return header->columns[ROLE_NUMBERS] == NO_COLUMN ? join_cards(table, fields) : NULL;
}

static void add_row(struct table *table, struct batch *batch)
{
    if (cells_width(&table->cells) == 0)
        return;
    struct fields fields = {0};
    const char *cause = read_fields(table, &fields);
    if (cause)
        fields = (struct fields){{[ROLE_NUMBERS] = cause, [ROLE_ID] = fields.by_role[ROLE_ID]}, 0};
    batch_add_fields(batch, cause ? RECORD_BROKEN : RECORD_FIELDS, table->row_line, &fields);
}

void table_abandon_row(struct table *table, struct batch *batch, const char *cause)
{
    batch_add_broken(batch, table->row_line, cause);
    cells_restart(&table->cells, table->cells.delimiter);
    struct buffer lines = table->later_lines;
    table->later_lines = (struct buffer){0};
    size_t number = table->row_line;
    for (size_t start = 0; start < lines.length;) {
        const struct span line = span_of(lines.bytes + start);
        table_add_line(table, batch, ++number, line);
        start += span_length(line) + 1;
    }
    buffer_free(&lines);
}

/* In a table whose first column is free text, a row may well begin with a number sign. */
static bool is_comment(const struct table *table, struct span line)
{
    return span_starts_with(line, "#") &&
           (span_starts_with(line, "# ") ||
            !memchr(line.start, table->cells.delimiter, span_length(line)));
}

void table_add_line(struct table *table, struct batch *batch, size_t number, struct span line)
{
    if (table_is_in_row(table)) {
        buffer_add(&table->later_lines, line.start, span_length(line));
        buffer_add_char(&table->later_lines, '\0');
        must_have_text(&table->later_lines);
    } else if (is_comment(table, line)) {
        return;
    } else {
        table->row_line = number;
        buffer_clear(&table->later_lines);
    }
    const enum row_state state = cells_add_line(&table->cells, line);
    if (state == ROW_STRAY_QUOTE)
        table_abandon_row(table, batch, "a quote is out of place, or is never closed");
    else if (table->later_lines.length > LONGEST_RECORD)
        table_abandon_row(table, batch, "the record is longer than 16 MiB");
    else if (state == ROW_COMPLETE)
        add_row(table, batch);
}
