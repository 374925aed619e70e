#include "cli/input/cells.h"

enum { GROWTH_BYTES = 64 << 10 }; /* libcsv grows a cell by a fixed amount at a time */

void cells_free(struct cells *cells)
{
    if (cells->delimiter)
        csv_free(&cells->parser);
    text_list_free(&cells->texts);
}

/* Markdown may set a whole cell in bold, or as code. */
static struct span without_markup(struct span cell)
{
    while (span_length(cell) > 2 && is_one_of(*cell.start, "*`") && cell.end[-1] == *cell.start)
        cell = (struct span){cell.start + 1, cell.end - 1};
    return cell;
}

static void on_cell(void *bytes, size_t length, void *context)
{
    struct cells *cells = context;
    const struct span text =
        length > 0 ? (struct span){bytes, (char *)bytes + length} : span_of("");
    if (length > 0 || cells->delimiter != ' ')
        text_list_add(&cells->texts, cells->delimiter == '|' ? without_markup(text) : text);
}

static void on_row_end(int terminator, void *cells)
{
    (void)terminator;
    ((struct cells *)cells)->state = ROW_COMPLETE;
}

static bool feed(struct cells *cells, const char *text, size_t length)
{
    if (csv_parse(&cells->parser, text, length, on_cell, on_row_end, cells) == length)
        return true;
    if (csv_error(&cells->parser) != CSV_EPARSE)
        out_of_memory();
    return false;
}

enum row_state cells_add_line(struct cells *cells, struct span line)
{
    cells->state = ROW_OPEN;
    if (!feed(cells, line.start, span_length(line)) || !feed(cells, "\n", 1))
        cells->state = ROW_STRAY_QUOTE;
    return cells->state;
}

enum row_state cells_split(struct cells *cells, struct span line, char delimiter,
                           enum quoting quoting)
{
    if (delimiter == '|') {
        quoting = QUOTING_NONE;
        line = span_trim(line);
        span_skip(&line, "|");
    }
    if (cells->state != ROW_COMPLETE || cells->delimiter != delimiter ||
        cells->quoting != quoting) {
        if (cells->delimiter)
            csv_free(&cells->parser);
        csv_init(&cells->parser, (quoting == QUOTING_STRICT ? CSV_STRICT : 0) | CSV_REPALL_NL);
        csv_set_blk_size(&cells->parser, GROWTH_BYTES);
        csv_set_delim(&cells->parser, (unsigned char)delimiter);
        csv_set_quote(&cells->parser, quoting == QUOTING_NONE ? '\r' : '"'); /* no line has one */
        cells->delimiter = delimiter;
        cells->quoting = quoting;
    }
    text_list_clear(&cells->texts);
    return cells_add_line(cells, line);
}

/* Most programs that write TSV quote nothing. */
enum row_state cells_begin_row(struct cells *cells, struct span line, char delimiter)
{
    const enum quoting second_try = delimiter == '\t' ? QUOTING_NONE : QUOTING_LENIENT;
    if (cells_split(cells, line, delimiter, QUOTING_STRICT) == ROW_STRAY_QUOTE &&
        cells_split(cells, line, delimiter, second_try) == ROW_OPEN)
        cells->state = ROW_STRAY_QUOTE;
    return cells->state;
}

size_t cells_width(const struct cells *cells)
{
    size_t width = cells->texts.count;
    while (width > 0 && span_is_empty(cells_at(cells, width - 1)))
        width--;
    return width;
}
