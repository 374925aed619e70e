#include "cli/input/split.h"

/* An apostrophe is what keeps a spreadsheet from running or changing a cell, and --csv writes it.
 */
static struct span without_guard(struct span cell)
{
    cell.start += *cell.start == '\'' && is_one_of(cell.start[1], "=+-@(.$0123456789") &&
                  cell.end[-1] != '\'';
    return cell;
}

static struct span cell_at(struct row row, size_t column)
{
    return column < row.count ? text_list_at(row.texts, row.first + column) : span_of("");
}

/* A stray comma shifts a pupil's answers, and the last of them may have been left blank. */
static bool has_extra_cells(const struct columns *columns, struct row row)
{
    for (size_t column = columns->width; column < row.count; column++)
        if (!span_is_empty(cell_at(row, column)))
            return true;
    return columns->puzzles > 0 && row.count > columns->names.count;
}

struct input_fault split_row(struct buffer *storage, const struct columns *columns, struct row row,
                             struct field **record)
{
    buffer_clear(storage);
    struct field *fields = must_have(buffer_extend(storage, (columns->width + 1) * sizeof *fields));
    fields[0] = field_of(span_of(""), FIELD_OBJECT, span_of(""));
    fields[0].size = (uint32_t)columns->width + 1;
    for (size_t column = 0; column < columns->width; column++)
        fields[column + 1] = field_of(columns_name(columns, column), FIELD_STRING,
                                      without_guard(cell_at(row, column)));
    *record = fields;
    if (has_extra_cells(columns, row))
        return RECORD_FAULT(
            "the row has more cells than the header; a cell with a separator needs quotes");
    return row.count < columns->fewest_cells
               ? RECORD_FAULT("the row has fewer cells than the header")
               : NO_FAULT;
}
