#include "cli/input/cells.h"

#include "cli/support/must.h"

enum { GROWTH_BYTES = 64 << 10 }; /* libcsv grows a cell by a fixed amount at a time */

void cells_free(struct cells *cells)
{
    if (cells->delimiter)
        csv_free(&cells->parser);
    buffer_free(&cells->texts);
    buffer_free(&cells->starts);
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
    if (length == 0 && cells->delimiter == ' ')
        return;
    buffer_add(&cells->starts, &cells->texts.length, sizeof(size_t));
    buffer_add_span(&cells->texts, cells->delimiter == '|' ? without_markup(text) : text);
    buffer_add_char(&cells->texts, '\0');
    cells->count++;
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
    must_have_text(&cells->texts);
    must_have_text(&cells->starts);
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
    cells->count = 0;
    buffer_clear(&cells->texts);
    buffer_clear(&cells->starts);
    return cells_add_line(cells, line);
}

const char *cells_text(const struct cells *cells, size_t index)
{
    if (index >= cells->count)
        return "";
    size_t start = 0;
    memcpy(&start, cells->starts.bytes + index * sizeof start, sizeof start);
    return cells->texts.bytes + start;
}

struct span cells_trimmed(const struct cells *cells, size_t index)
{
    return span_trim(span_of(cells_text(cells, index)));
}

size_t cells_width(const struct cells *cells)
{
    size_t width = cells->count;
    while (width > 0 && !*cells_text(cells, width - 1))
        width--;
    return width;
}
