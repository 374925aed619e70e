#include "cli/input/preamble.h"

#include "base/basics.h"
#include "base/utf8.h"
#include "cli/input/header.h"
#include "cli/input/json_splitter.h"
#include "cli/input/markup.h"

#define DELIMITERS "|,;\t "

enum { MOST_LINES_OF_HEADER = 64 };

void preamble_free(struct preamble *preamble)
{
    buffer_free(&preamble->line);
    buffer_free(&preamble->heading);
}

/* Any line can be cut at commas or the like, so this tries each delimiter and takes the one that
 * gives the likeliest header. */
static char read_header(struct columns *best, struct table *table, struct span text)
{
    char chosen = 0;
    *best = (struct columns){.likeness = NO_HEADER};
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        struct columns columns;
        if ((*delimiter == '|' && !span_has(text, '|')) ||
            cells_split(&table->trial, text, *delimiter, QUOTING_LENIENT) != ROW_COMPLETE)
            continue;
        columns_read(&columns, &table->trial, table->rows.settings);
        if (columns.likeness > best->likeness) {
            *best = columns;
            chosen = *delimiter;
        }
    }
    return chosen;
}

static size_t count_sure_roles(const struct columns *columns)
{
    size_t count = columns->has_listed_cards || columns->answer_count > 0;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        count += columns_have_role(columns, role, RANK_OF_LOOSE_NAME - 1);
    return count;
}

static void note_skipped(struct preamble *preamble, struct span text, size_t line)
{
    struct row_reader *rows = &preamble->table->rows;
    rows->batch->title_has_target |= title_names_target(text);
    batch_say(rows->batch, RECORD_SKIPPED, line, "skipped %s as a title or header",
              quoted(&rows->quote, span_trim(text)));
}

/* What was held as a header has turned out to be a title, a comment or a hand. */
static void drop_header(struct preamble *preamble)
{
    struct row_reader *rows = &preamble->table->rows;
    const struct span text = must_have_span(&preamble->heading);
    if (rows->columns.has_only_numbers_for_names)
        batch_add_line(rows->batch, RECORD_LINE, preamble->heading_line, text);
    else if (rows->columns.likeness != NO_HEADER && !preamble->is_comment)
        note_skipped(preamble, text, preamble->heading_line);
    rows->columns = (struct columns){.likeness = NO_HEADER};
}

static void keep_heading(struct preamble *preamble, struct span text, size_t line)
{
    buffer_clear(&preamble->heading);
    buffer_add_span(&preamble->heading, text);
    preamble->heading_line = line;
}

/* A line that names no role may be a row of data, unless it is a heading. */
static bool take_header(struct preamble *preamble, struct span text, size_t line,
                        tf24_error as_hand)
{
    struct row_reader *rows = &preamble->table->rows;
    const bool is_comment = *text.start == '#' && !is_one_of(text.start[1], ",;\t");
    const struct span names =
        is_comment ? span_trim((struct span){text.start + 1, text.end}) : text;
    struct columns columns;
    const char delimiter = read_header(&columns, preamble->table, names);
    /* Columns that are named by position fit any wide line, but a pupil's row is no header. */
    if (columns.answer_count > 0 && as_hand == TF24_OK &&
        row_classify(rows, text) >= TF24_TEXT_ARITHMETIC)
        return false;
    const size_t roles = count_sure_roles(&columns);
    const bool is_heading = as_hand == TF24_ERROR_HEADING || (*text.start == '#' && !is_comment);
    const char *first = text.start + strspn(text.start, ",;\t");
    const bool has_index =
        columns.card_count > 0 && as_hand != TF24_OK && is_letter(*first) &&
        name_is_label(span_trim((struct span){first, first + strcspn(first, ",;\t")}));
    if (!delimiter || (roles == 0 && (is_comment || !(is_heading || has_index ||
                                                      columns.has_only_numbers_for_names))))
        return false;
    /* A later line replaces the header that is held only if it names at least as many roles.
     * That is how a header replaces a title. */
    const struct columns *held = &rows->columns;
    const bool held_is_firm =
        held->likeness == SURE_HEADER && !preamble->is_comment && held->card_count < held->width;
    if (held_is_firm &&
        (columns.likeness != SURE_HEADER || is_comment || roles < count_sure_roles(held) ||
         (roles == 0 && columns.card_count <= held->card_count)))
        return false;
    drop_header(preamble);
    rows->columns = columns;
    cells_split(&rows->names, names, delimiter, QUOTING_LENIENT);
    preamble->is_comment = is_comment;
    keep_heading(preamble, text, line);
    return true;
}

static enum format begin_lines(struct preamble *preamble, const struct line *line)
{
    struct row_reader *rows = &preamble->table->rows;
    struct span heading = span_trim(must_have_span(&preamble->heading));
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        const char *column = rows->settings->paths[role];
        if (column && *column && !span_is(heading, column) &&
            !(role == ROLE_NUMBERS && rows->batch->widest_line)) {
            batch_say(rows->batch, RECORD_REFUSAL, line->number,
                      "no header above this line has the column '%s' for the %s", column,
                      role_names[role]);
            return FORMAT_REFUSED;
        }
    }
    preamble->audit->numbering.is_over |= rows->batch->widest_line > 0;
    if (span_starts_with(line->text, "0,1,2") && heading.start == heading.end &&
        !rows->settings->needs_answers && rows->settings->size == 0 &&
        strncmp("0,1,2,3,4,5,6,7,8,9,10,11", line->text.start, span_length(line->text)) == 0) {
        batch_say(rows->batch, RECORD_REFUSAL, line->number,
                  "this may be a hand or a header from pandas; give --size for a hand, or --field "
                  "numbers=%.*s for a header",
                  (int)span_length(line->text), line->text.start);
        return FORMAT_REFUSED;
    }
    if (span_is(heading, "numbers target") && !rows->settings->is_target_last &&
        !span_has(line->text, '=')) {
        batch_say(rows->batch, RECORD_REFUSAL, line->number,
                  "spaces do not show where the numbers end; give --target-last");
        return FORMAT_REFUSED;
    }
    return rows->settings->hand ? FORMAT_ANSWER_LINES : FORMAT_LINES;
}

/* R's write.table puts every name in quotes. Its header has no name for the column of row
 * numbers, which are in quotes too. */
static bool has_row_names(const struct preamble *preamble, struct span row)
{
    const struct table *table = preamble->table;
    return span_starts_with(must_have_span(&preamble->heading), "\"") &&
           span_starts_with(row, "\"") && table->trial.count == table->rows.names.count + 1 &&
           span_is_digits(cells_trimmed(&table->trial, 0)) &&
           (table->rows.columns.card_count == 0 || !span_ends_with(row, "\""));
}

/* Whether the header that is held stands over this line, which is split in the table's trial. */
static bool header_fits(struct preamble *preamble, tf24_error as_hand)
{
    struct table *table = preamble->table;
    const struct columns *columns = &table->rows.columns;
    header_choose_cards(&table->rows, &table->trial);
    const bool is_likely_row = row_is_likely(&table->rows, &table->trial);
    if (preamble->is_comment)
        return is_likely_row;
    if (columns->has_only_numbers_for_names)
        return *cells_text(&table->trial, 0);
    if (as_hand == TF24_ERROR_HEADING && !is_likely_row &&
        (columns->likeness != SURE_HEADER || columns->card_count == columns->width))
        return false;
    const bool has_hands = columns->card_count > 0 || columns->of[ROLE_NUMBERS] != NO_COLUMN;
    if (columns->likeness == SURE_HEADER && (has_hands || table->rows.settings->needs_answers))
        return true;
    return cells_width(&table->trial) == columns->width + table->rows.unnamed;
}

static enum format begin_table(struct preamble *preamble, const struct line *line)
{
    struct table *table = preamble->table;
    struct columns *columns = &table->rows.columns;
    /* Under a name for each card and nothing else, a row is a line like any other. */
    const bool needs_cells = is_one_of(table->rows.names.delimiter, ";|") ||
                             table->rows.settings->decimal_mark != DECIMAL_UNSTATED;
    if (columns->card_count == columns->width && !table->rows.unnamed &&
        !table->rows.settings->needs_answers && !(needs_cells && table->trial.count > 1)) {
        table->rows.batch->widest_line = columns->likeness == SURE_HEADER ? columns->width : 0;
        drop_header(preamble);
        return begin_lines(preamble, line);
    }
    return header_settle(&table->rows, &table->trial, preamble->heading_line) ? FORMAT_TABLE
                                                                              : FORMAT_REFUSED;
}

static bool opens_quote(struct table *table, struct span text)
{
    bool is_open = false;
    for (const char *delimiter = &DELIMITERS[1]; *delimiter != ' '; delimiter++) {
        const enum row_state state = cells_split(&table->trial, text, *delimiter, QUOTING_STRICT);
        if (state == ROW_COMPLETE)
            return false;
        is_open |= state == ROW_OPEN;
    }
    return is_open;
}

static bool count_field(void *count, const char *field)
{
    *(size_t *)count += span_is_digits(span_of(field)) ? 1 : 2;
    return true;
}

static bool is_lone_number(tf24_solver *solver, const char *text)
{
    size_t count = 0;
    return tf24_split(solver, text, count_field, &count) == TF24_OK && count == 1;
}

/* Gives TF24_ERROR_HEADING for a line that may be a title or a header. */
static tf24_error read_as_record(struct row_reader *rows, const char *line)
{
    const struct span whole = span_trim(span_of(line));
    const struct span text = line_without_marker(whole, rows->settings);
    if (is_one_of(*text.start, "([0123456789") &&
        !utf8_is_valid(text.start, strcspn(text.start, "#")))
        return TF24_ERROR_SYNTAX; /* a record in another encoding, and no title */
    const tf24_error error = tf24_set_hand_text(rows->solver, text.start);
    /* A numbered item keeps its place among the answers, however little it says. */
    if (error == TF24_ERROR_BLANK && text.start != whole.start)
        return rows->settings->hand ? TF24_OK : TF24_ERROR_HEADING;
    if (rows->settings->hand && error != TF24_ERROR_BLANK)
        return row_classify(rows, text) >= TF24_TEXT_ANSWER ? TF24_OK : TF24_ERROR_HEADING;
    const bool is_row = span_has(text, '|') &&
                        (rows->names.delimiter == '|' || !line[strspn(line, "| 0123456789,")]);
    return error == TF24_ERROR_HEADING &&
                   (is_row || row_classify(rows, text) >= TF24_TEXT_ARITHMETIC)
               ? TF24_ERROR_SYNTAX
               : error;
}

static enum format take_other_line(struct preamble *preamble, const struct line *line,
                                   struct span text, tf24_error as_hand)
{
    struct row_reader *rows = &preamble->table->rows;
    if (as_hand == TF24_ERROR_BLANK)
        return FORMAT_UNDECIDED;
    if (as_hand == TF24_ERROR_HEADING && !is_lone_number(rows->solver, text.start)) {
        if (rows->columns.likeness != SURE_HEADER) {
            drop_header(preamble);
            keep_heading(preamble, text, line->number);
        }
        note_skipped(preamble, text, line->number);
        return FORMAT_UNDECIDED;
    }
    if (as_hand == TF24_ERROR_HEADING && rows->settings->size == 0 &&
        !preamble->audit->count.line) {
        audit_take_count(preamble->audit, rows->batch, text.start, line->number);
        return FORMAT_UNDECIDED;
    }
    drop_header(preamble);
    return begin_lines(preamble, line);
}

/* Adds the line to a heading whose quoted cell runs on, if it can still be one. */
static bool joins_open_heading(struct preamble *preamble, const struct line *line)
{
    if (preamble->open_lines == 0)
        return false;
    const size_t length = preamble->line.length;
    buffer_add_char(&preamble->line, ' ');
    buffer_add_span(&preamble->line, line->text);
    if (preamble->open_lines < MOST_LINES_OF_HEADER &&
        (span_has(line->text, '"') ||
         tf24_set_hand_text(preamble->table->rows.solver,
                            must_have_text(&preamble->line) + length) != TF24_OK) &&
        !span_starts_with(line->text, "{"))
        return true;
    buffer_truncate(&preamble->line, length);
    note_skipped(preamble, must_have_span(&preamble->line), line->number - preamble->open_lines);
    preamble->open_lines = 0;
    return false;
}

/* Markdown's rule stands only under a header. */
static void take_markup(struct row_reader *rows, struct span text)
{
    if (rows->columns.likeness != NO_HEADER && rows->names.delimiter == '|' && span_has(text, '|'))
        rows->columns.likeness = SURE_HEADER;
}

enum format preamble_take_line(struct preamble *preamble, const struct line *line)
{
    struct table *table = preamble->table;
    struct row_reader *rows = &table->rows;
    const bool has_header = rows->columns.likeness != NO_HEADER;
    const bool is_firm = rows->columns.likeness == SURE_HEADER && !preamble->is_comment;
    if (!joins_open_heading(preamble, line)) {
        buffer_clear(&preamble->line);
        buffer_add_span(&preamble->line, line->text);
    }
    const struct span text = must_have_span(&preamble->line);
    if (line_is_markup(text)) {
        take_markup(rows, text);
        return FORMAT_UNDECIDED;
    }
    const tf24_error as_hand = line->flaw ? TF24_ERROR_SYNTAX : read_as_record(rows, text.start);
    const bool is_record = as_hand == TF24_OK && !(rows->settings->hand && span_has(text, '"'));
    const enum json_start json =
        is_firm ? JSON_NONE : json_start_of(text, is_record, rows->settings);
    if (json != JSON_NONE) {
        drop_header(preamble);
        return json == JSON_LINES ? FORMAT_JSON_LINES : FORMAT_JSON;
    }
    const bool has_number_sign = span_starts_with(span_trim(text), "#");
    if (as_hand == TF24_ERROR_BLANK && !has_number_sign)
        return FORMAT_UNDECIDED;
    preamble->has_text = true;
    rows->batch->title_has_target |= *text.start == '#' && title_names_target(text);
    if (!is_firm && as_hand == TF24_ERROR_HEADING && opens_quote(table, text)) {
        preamble->open_lines++;
        return FORMAT_UNDECIDED;
    }
    const size_t first_line = line->number - preamble->open_lines;
    preamble->open_lines = 0;
    if (has_header) {
        table_try_line(table, text);
        rows->unnamed = has_row_names(preamble, text);
    }
    if (!(has_header && !rows->settings->hand && row_is_likely(rows, &table->trial)) &&
        !line->flaw && take_header(preamble, text, first_line, as_hand))
        return FORMAT_UNDECIDED;
    if (has_header) {
        table_try_line(table, text);
        const bool is_remark =
            has_number_sign &&
            (table->trial.count < 2 || rows->columns.card_count == rows->columns.width || !is_firm);
        if (!is_remark && header_fits(preamble, as_hand))
            return begin_table(preamble, line);
    }
    return take_other_line(preamble, line, text, as_hand);
}

void preamble_finish(struct preamble *preamble)
{
    struct row_reader *rows = &preamble->table->rows;
    drop_header(preamble);
    if (rows->batch->results > 0 || !preamble->has_text)
        return;
    const char *advice = "";
    if (rows->settings->needs_answers)
        advice = rows->settings->hand
                     ? "; name their column with --field answer=NAME"
                     : "; they come as JSON, or as CSV with a header: numbers,answer";
    else if (preamble->audit->count.line)
        advice = "; if each digit is a card, give --digits";
    batch_say(rows->batch, RECORD_REFUSAL, 0, "there is text, but there are no %s%s",
              rows->settings->needs_answers ? "answers" : "hands", advice);
}
