#include "cli/input/row.h"

#include "base/basics.h"

void row_reader_free(struct row_reader *reader)
{
    cells_free(&reader->names);
    buffer_free(&reader->numbers);
    buffer_free(&reader->target);
    buffer_free(&reader->kept);
    buffer_free(&reader->quote);
}

/* An apostrophe is what keeps a spreadsheet from running a cell, and --csv writes it. */
static const char *cell_of(const struct row_reader *reader, const struct cells *cells,
                           size_t column)
{
    const char *cell = cells_text(cells, column + reader->unnamed);
    return *cell == '\'' && is_one_of(cell[1], "=+-@") && cell[strlen(cell) - 1] != '\'' ? cell + 1
                                                                                         : cell;
}

static bool is_numeral(struct span text)
{
    if (!span_skip(&text, "-"))
        span_skip(&text, "+");
    const char *next = text.start;
    while (next < text.end && (is_digit(*next) || is_one_of(*next, ".,/")))
        next++;
    return next == text.end && next > text.start && is_digit(next[-1]);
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
    if ((stated == DECIMAL_UNSTATED && reader->names.delimiter != ';') || !is_numeral(number)) {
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
        const char *cell = cell_of(reader, cells, columns->cards[i]);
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
        fields->by_role[ROLE_NUMBERS] = cell_of(reader, cells, columns->of[ROLE_NUMBERS]);
    return flaw;
}

static bool is_hand(const struct row_reader *reader, const char *text)
{
    return tf24_set_hand_text(reader->solver, text) == TF24_OK;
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
    return fields.by_role[ROLE_NUMBERS] && is_hand(reader, fields.by_role[ROLE_NUMBERS]);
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
        fields->by_role[ROLE_ANSWER] = cell_of(reader, cells, columns->of[ROLE_ANSWER]);
    const char *flaw = NULL;
    if (columns->of[ROLE_TARGET] != NO_COLUMN) {
        buffer_clear(&reader->target);
        flaw =
            add_number(reader, &reader->target, cell_of(reader, cells, columns->of[ROLE_TARGET]));
        fields->by_role[ROLE_TARGET] = must_have_text(&reader->target);
    }
    return flaw ? flaw : read_hand(reader, cells, fields);
}

bool row_skips_total(struct row_reader *reader, struct span label, size_t line)
{
    if (reader->settings->keeps_totals || !name_is_total(label))
        return false;
    batch_say(reader->batch, RECORD_NOTE, line,
              "skipped %s as a row of totals; --keep-totals reads it",
              quoted(&reader->quote, label));
    return true;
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
         *cell_of(reader, cells, columns->of[ROLE_ANSWER])) ||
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
                 span_of(column == NO_COLUMN ? "" : cell_of(reader, cells, column)));
        fields.by_role[KEPT_FIELDS] = must_have_text(&reader->kept);
    }
    batch_add_fields(reader->batch, flaw ? RECORD_BROKEN : RECORD_FIELDS, line, &fields);
}

static bool has_needed_columns(struct row_reader *reader, size_t line)
{
    const struct input_settings *settings = reader->settings;
    const struct columns *columns = &reader->columns;
    if (columns->is_ambiguous) {
        batch_say(reader->batch, RECORD_REFUSAL, line,
                  "the header has two columns for one purpose; rename one");
        return false;
    }
    if (!settings->hand && !settings->paths[ROLE_NUMBERS] &&
        columns->of[ROLE_NUMBERS] == NO_COLUMN && columns->card_count == 0) {
        batch_say(reader->batch, RECORD_REFUSAL, line,
                  "the header does not say where the numbers are; name their column with --field "
                  "numbers=NAME, or their columns with --field numbers=NAME,NAME%s",
                  settings->needs_answers ? "; one hand for all can follow the options" : "");
        return false;
    }
    for (enum role role = columns->card_count > 0 ? ROLE_TARGET : ROLE_NUMBERS; role < ROLE_COUNT;
         role++) {
        const char *name = settings->paths[role];
        if ((name ? *name : (role == ROLE_ANSWER && settings->needs_answers)) &&
            columns->of[role] == NO_COLUMN) {
            batch_say(reader->batch, RECORD_REFUSAL, line,
                      "the header has no column '%s'; name another with --field %s=NAME",
                      name ? name : role_names[role], role_names[role]);
            return false;
        }
    }
    return true;
}

static bool find_kept_columns(struct row_reader *reader, size_t line)
{
    const struct input_settings *settings = reader->settings;
    for (size_t i = 0; settings->kept[i]; i++) {
        size_t *column = &reader->kept_columns[i];
        for (*column = reader->columns.width;
             (*column)-- > 0 &&
             !span_is(cells_trimmed(&reader->names, *column), settings->kept[i]);)
            continue;
        if (*column == NO_COLUMN && settings->kept[i] != settings->optional_kept) {
            batch_say(reader->batch, RECORD_REFUSAL, line, "the header has no column '%s'",
                      settings->kept[i]);
            return false;
        }
    }
    return true;
}

/* Returns false if a column that is not used could be the answer or the target. */
static bool has_no_rival_column(struct row_reader *reader, const struct cells *first_row,
                                size_t line)
{
    const struct input_settings *settings = reader->settings;
    const struct columns *columns = &reader->columns;
    const bool lacks_target = columns->of[ROLE_TARGET] == NO_COLUMN &&
                              !settings->has_stated_target && !settings->paths[ROLE_TARGET];
    for (size_t column = 0; column < columns->width; column++) {
        const struct span name = cells_trimmed(&reader->names, column);
        /* R calls row numbers that it has read back X. */
        if (columns_use(columns, column) || name_is_label(name) || name_is_kept(settings, name) ||
            (column <= 1 && span_is(name, "X")) ||
            name_usual_role(settings, name).role == ROLE_NUMBERS)
            continue;
        const bool is_answer =
            settings->needs_answers && !settings->paths[ROLE_ANSWER] && name_is_reply(name);
        if (is_answer ||
            (lacks_target && text_is_whole_number(span_of(cell_of(reader, first_row, column))))) {
            batch_say(reader->batch, RECORD_REFUSAL, line,
                      is_answer ? TWO_ANSWERS : UNEXPLAINED_NUMBER,
                      shell_word(&reader->quote, name));
            return false;
        }
    }
    return true;
}

void row_choose_cards(struct row_reader *reader, const struct cells *first_row)
{
    struct columns *columns = &reader->columns;
    if (columns->of[ROLE_NUMBERS] == NO_COLUMN || columns->card_count == 0)
        return;
    if (is_hand(reader, cell_of(reader, first_row, columns->of[ROLE_NUMBERS])))
        columns->card_count = 0;
}

bool row_reader_start(struct row_reader *reader, const struct cells *first_row, size_t line)
{
    const struct input_settings *settings = reader->settings;
    struct columns *columns = &reader->columns;
    const char *goal = columns->of[ROLE_TARGET] == NO_COLUMN
                           ? ""
                           : cell_of(reader, first_row, columns->of[ROLE_TARGET]);
    if (columns->ranks[ROLE_TARGET] >= RANK_OF_LOOSE_NAME && is_letter(*goal) && goal[1]) {
        batch_say(reader->batch, RECORD_NOTE, line,
                  "the column 'goal' holds words and is not used; if it is the target, give "
                  "--field target=goal");
        columns->of[ROLE_TARGET] = NO_COLUMN;
    }
    const size_t last = columns->width - 1;
    if (settings->is_target_last && columns->card_count > 0 &&
        columns->card_count < COUNT_OF(columns->cards) && !columns_use(columns, last) &&
        is_numeral(span_of(cell_of(reader, first_row, last))))
        columns->cards[columns->card_count++] = last;
    /* In a class list, whatever stands first tells the pupils apart. */
    if (settings->hand && *settings->hand && columns->of[ROLE_ID] == NO_COLUMN &&
        !settings->paths[ROLE_ID] && !columns_use(columns, 0) &&
        !is_numeral(span_of(cell_of(reader, first_row, 0))))
        columns->of[ROLE_ID] = 0;
    if (columns->card_count > 0)
        columns->of[ROLE_NUMBERS] = NO_COLUMN;
    if (!has_needed_columns(reader, line) || !find_kept_columns(reader, line) ||
        !has_no_rival_column(reader, first_row, line))
        return false;
    if (!settings->needs_answers)
        columns->of[ROLE_ANSWER] = NO_COLUMN;
    return true;
}
