#include "cli/input/row.h"

#include "base/basics.h"
#include "cli/input/other_fields.h"

void row_reader_free(struct row_reader *reader)
{
    cells_free(&reader->names);
    buffer_free(&reader->numbers);
    buffer_free(&reader->target);
    buffer_free(&reader->kept);
    buffer_free(&reader->others);
    buffer_free(&reader->answer_columns);
    buffer_free(&reader->quote);
}

/* An apostrophe is what keeps a spreadsheet from running a cell, and --csv writes it. */
const char *row_cell(const struct row_reader *reader, const struct cells *cells, size_t column)
{
    const char *cell = cells_text(cells, column + reader->unnamed);
    return *cell == '\'' && is_one_of(cell[1], "=+-@") && cell[strlen(cell) - 1] != '\'' ? cell + 1
                                                                                         : cell;
}

tf24_text_kind row_classify(const struct row_reader *reader, struct span text)
{
    tf24_text_kind kind = TF24_TEXT_PROSE;
    if (tf24_classify(reader->solver, text.start, span_length(text), &kind) == TF24_ERROR_MEMORY)
        out_of_memory();
    return kind;
}

/* R calls row numbers that it has read back X. */
bool row_has_other_field(const struct row_reader *reader, size_t column)
{
    const struct span name = cells_trimmed(&reader->names, column);
    return !columns_use(&reader->columns, column) && !(column <= 1 && span_is(name, "X")) &&
           name_usual_role(reader->settings, name).role != ROLE_NUMBERS;
}

/* Such as 2.000 or 12.345.678, with the given mark. */
static bool has_thousands(struct span text, char mark)
{
    text.start += is_one_of(*text.start, "+-");
    const char *next = digits_end(text.start, text.end);
    if (next == text.start || next - text.start > 3 || *text.start == '0' || *next != mark)
        return false;
    while (*next == mark && digits_end(next + 1, text.end) == next + 4)
        next += 4;
    return *next != mark;
}

/* A file that separates its cells with semicolons usually has a comma for its decimal mark.
 * Returns NULL, or why the cell cannot be read. */
static const char *add_number(const struct row_reader *reader, struct buffer *text,
                              const char *cell)
{
    const enum decimal_mark stated = reader->settings->decimal_mark;
    const struct span number = span_trim(span_of(cell));
    if ((stated == DECIMAL_UNSTATED && reader->names.delimiter != ';') ||
        !text_is_numeral(number)) {
        buffer_add_text(text, cell);
        return NULL;
    }
    const char separator = stated == DECIMAL_COMMA ? '.' : ',';
    const bool drops_separators = stated != DECIMAL_UNSTATED && has_thousands(number, separator);
    for (const char *next = number.start; next < number.end; next++)
        if (*next != separator || !drops_separators)
            buffer_add(text, *next == ',' && stated != DECIMAL_POINT ? "." : next, 1);
    return stated == DECIMAL_UNSTATED && (has_thousands(number, '.') || has_thousands(number, ','))
               ? "a number may have a decimal mark or a thousands mark; give --decimal comma or "
                 "--decimal point"
               : NULL;
}

/* Hands may be of different sizes, so the last cells may be empty. */
static const char *read_hand(struct row_reader *reader, const struct cells *cells,
                             struct fields *fields)
{
    const struct columns *columns = &reader->columns;
    const char *flaw = NULL;
    buffer_clear(&reader->numbers);
    bool follows_gap = false;
    for (size_t i = 0; i < columns->card_count; i++) {
        const char *cell = row_cell(reader, cells, columns->cards[i]);
        if (*cell && follows_gap)
            return "there is an empty cell among the numbers";
        follows_gap = !*cell;
        if (*cell && fields->size++ > 0)
            buffer_add_char(&reader->numbers, ' ');
        const char *cell_flaw = add_number(reader, &reader->numbers, cell);
        flaw = flaw ? flaw : cell_flaw;
    }
    if (columns->card_count > 0)
        fields->by_role[ROLE_NUMBERS] = must_have_text(&reader->numbers);
    else if (columns->of[ROLE_NUMBERS] != NO_COLUMN)
        fields->by_role[ROLE_NUMBERS] = row_cell(reader, cells, columns->of[ROLE_NUMBERS]);
    return flaw;
}

bool row_is_likely(struct row_reader *reader, const struct cells *cells)
{
    const struct columns *columns = &reader->columns;
    const size_t width = columns->width + reader->unnamed;
    if (cells->state == ROW_STRAY_QUOTE || cells_width(cells) > width ||
        (cells->state == ROW_COMPLETE && cells->count < width))
        return false;
    const size_t last = columns->card_count > 0 ? columns->cards[columns->card_count - 1]
                                                : columns->of[ROLE_NUMBERS];
    if (reader->settings->hand || last == NO_COLUMN || last + reader->unnamed >= cells->count)
        return reader->settings->hand || cells->state == ROW_OPEN;
    struct fields fields = {0};
    read_hand(reader, cells, &fields);
    return fields.by_role[ROLE_NUMBERS] &&
           tf24_set_hand_text(reader->solver, fields.by_role[ROLE_NUMBERS]) == TF24_OK;
}

static const char *read_fields(struct row_reader *reader, const struct cells *cells,
                               struct fields *fields)
{
    const struct columns *columns = &reader->columns;
    if (cells_width(cells) > columns->width + reader->unnamed)
        return "the row has more cells than the header; a cell with a separator needs quotes";
    for (enum role role = 0; role < ROLE_ID; role++)
        if (columns->of[role] != NO_COLUMN && columns->of[role] + reader->unnamed >= cells->count)
            return "the row has fewer cells than the header";
    if (columns->of[ROLE_ANSWER] != NO_COLUMN)
        fields->by_role[ROLE_ANSWER] = row_cell(reader, cells, columns->of[ROLE_ANSWER]);
    buffer_clear(&reader->others);
    for (size_t column = 0; column < columns->width && fields->by_role[ROLE_ANSWER]; column++) {
        const struct span name = cells_trimmed(&reader->names, column);
        if (row_has_other_field(reader, column))
            other_fields_add(&reader->others, reader->settings, name,
                             span_of(row_cell(reader, cells, column)), name_is_given(name));
        fields->by_role[OTHER_FIELDS] = must_have_text(&reader->others);
    }
    const char *flaw = NULL;
    if (columns->of[ROLE_TARGET] != NO_COLUMN) {
        buffer_clear(&reader->target);
        flaw =
            add_number(reader, &reader->target, row_cell(reader, cells, columns->of[ROLE_TARGET]));
        fields->by_role[ROLE_TARGET] = must_have_text(&reader->target);
    }
    return flaw ? flaw : read_hand(reader, cells, fields);
}

bool row_skips_total(struct row_reader *reader, struct span label, size_t line)
{
    if (reader->settings->keeps_totals || !name_is_total(label))
        return false;
    batch_say(reader->batch, RECORD_SKIPPED, line,
              "skipped %s as a row of totals; --keep-totals reads it",
              quoted(&reader->quote, label));
    return true;
}

/* Adds a record for each answer of a pupil. */
static void add_cells(struct row_reader *reader, const struct cells *cells, size_t line,
                      struct fields *fields)
{
    const size_t *columns = (const void *)reader->answer_columns.bytes;
    for (size_t i = 0; i < reader->columns.answer_count; i++) {
        fields->by_role[ROLE_ANSWER] = row_cell(reader, cells, columns[i]);
        batch_add_fields(reader->batch, RECORD_CELL, line, fields);
        batch_set_last_place(reader->batch, i);
    }
}

void row_take(struct row_reader *reader, const struct cells *cells, size_t line, const char *flaw)
{
    size_t first = 0;
    while (first < cells->count && !*cells_text(cells, first))
        first++;
    /* A row with an answer, or with several numbers in one cell, is never a row of totals. */
    const struct columns *columns = &reader->columns;
    const bool is_record =
        (columns->of[ROLE_ANSWER] != NO_COLUMN &&
         *row_cell(reader, cells, columns->of[ROLE_ANSWER])) ||
        (columns->of[ROLE_NUMBERS] != NO_COLUMN &&
         span_has(cells_trimmed(cells, columns->of[ROLE_NUMBERS] + reader->unnamed), ' '));
    if (!flaw && (first == cells->count ||
                  (!is_record && row_skips_total(reader, cells_trimmed(cells, first), line))))
        return;
    struct fields fields = {0};
    flaw = flaw ? flaw : read_fields(reader, cells, &fields);
    if (flaw)
        fields = (struct fields){.by_role[ROLE_NUMBERS] = flaw};
    const size_t id = reader->columns.of[ROLE_ID];
    if (id != NO_COLUMN && id + reader->unnamed < cells->count)
        fields.by_role[ROLE_ID] = cells_text(cells, id + reader->unnamed);
    buffer_clear(&reader->kept);
    for (size_t i = 0; reader->settings->kept[i]; i++) {
        const size_t column = reader->kept_columns[i];
        kept_add(&reader->kept, column == NO_COLUMN ? KEPT_MISSING : KEPT_STRING,
                 span_of(column == NO_COLUMN ? "" : row_cell(reader, cells, column)));
        fields.by_role[KEPT_FIELDS] = must_have_text(&reader->kept);
    }
    if (!flaw && columns->answer_count > 0)
        add_cells(reader, cells, line, &fields);
    else
        batch_add_fields(reader->batch, flaw ? RECORD_BROKEN : RECORD_FIELDS, line, &fields);
}
