#include "cli/input/preamble.h"

#include "cli/output/console.h"

#define DELIMITERS ",;\t "

PRINTF_LIKE(2, 3) static void say(const struct reader *reader, const char *format, ...)
{
    struct buffer text = {0};
    BUFFER_VPRINTF(&text, format);
    console_warn("%s:%zu: %s", reader->source.name, reader->source.line_number,
                 must_have_text(&text));
    buffer_free(&text);
}

static bool split_into(struct cells *cells, char delimiter, struct span line)
{
    cells_restart(cells, delimiter);
    return cells_add_line(cells, line) == ROW_COMPLETE;
}

/* Braces round plain numbers are only brackets. */
static bool looks_like_json(struct span text)
{
    if (!span_skip(&text, "{"))
        return false;
    const struct span inside = span_trim(text);
    return span_is_empty(inside) || is_one_of(*inside.start, "\"'}") ||
           memchr(inside.start, ':', span_length(inside));
}

static bool looks_like_json_document(struct span text)
{
    if (span_is(text, "{") || span_is(text, "["))
        return true;
    return span_skip(&text, "[") && looks_like_json(span_trim(text));
}

static void check_columns(struct reader *reader)
{
    const struct header *header = &reader->table.header;
    const struct options *options = reader->options;
    if (header->is_ambiguous) {
        say(reader, "the header has two columns for one purpose; rename one");
        reader->format = FORMAT_REFUSED;
    }
    for (enum role role = ROLE_TARGET; role < ROLE_COUNT; role++) {
        const char *name = options->fields[role];
        const bool is_needed = name || (role == ROLE_ANSWER && options->command == COMMAND_CHECK);
        if (is_needed && header->columns[role] == NO_COLUMN) {
            say(reader, "the header has no column '%s'; name another with --field %s=NAME",
                name ? name : role_names[role], role_names[role]);
            reader->format = FORMAT_REFUSED;
        }
    }
}

static void tell_card_columns(const struct reader *reader, const struct cells *cells)
{
    const struct header *header = &reader->table.header;
    struct buffer names = {0};
    for (size_t i = 0; i < header->card_count; i++) {
        const char *name = cells_text(cells, header->cards[i]);
        buffer_add_char(&names, ' ');
        buffer_add_quoted(&names, name, strlen(name));
    }
    if (header->card_count > 0)
        say(reader, "note: the numbers are in the columns%s", must_have_text(&names));
    buffer_free(&names);
}

/* A line that names no role may be a row of data, unless it is a heading. */
static bool take_header(struct reader *reader, struct span line, bool is_heading)
{
    struct cells cells = {0};
    struct header header;
    bool is_header = false;
    for (const char *delimiter = DELIMITERS; *delimiter && !is_header; delimiter++)
        is_header = split_into(&cells, *delimiter, line) &&
                    header_read(&header, &cells, reader->options) &&
                    (reader->has_header ? header.columns[ROLE_NUMBERS] != NO_COLUMN
                                        : is_heading || header_count_roles(&header) > 0);
    if (is_header) {
        reader->has_header = true;
        reader->table.header = header;
        cells_restart(&reader->table.cells, cells.delimiter);
        tell_card_columns(reader, &cells);
    }
    cells_free(&cells);
    return is_header;
}

/* Whether the line is a row under the last heading, and yet not simply a cell for each card. */
static bool is_unexplained_row(const struct reader *reader, struct cells *cells, char delimiter,
                               struct span line)
{
    if (!split_into(cells, delimiter, span_of(buffer_text(&reader->heading))))
        return false;
    struct header header;
    header_read(&header, cells, reader->options);
    if (header.width < 2 || !split_into(cells, delimiter, line) ||
        cells_width(cells) != header.width)
        return false;
    for (size_t i = 0; i < cells->count; i++)
        if (strchr(cells_text(cells, i), ' ') && !strchr(cells_text(cells, i), '='))
            return true;
    return header.columns[ROLE_ID] != NO_COLUMN || header.columns[ROLE_TARGET] != NO_COLUMN;
}

static bool has_unnamed_columns(const struct reader *reader, struct span line)
{
    struct cells cells = {0};
    bool is_unexplained = false;
    for (const char *delimiter = DELIMITERS; *delimiter && reader->heading.length > 0; delimiter++)
        is_unexplained |= is_unexplained_row(reader, &cells, *delimiter, line);
    cells_free(&cells);
    return is_unexplained;
}

static void begin_lines(struct reader *reader, struct span line)
{
    const struct options *options = reader->options;
    const char *column = options->fields[ROLE_NUMBERS];
    if (column && !span_is(span_trim(span_of(buffer_text(&reader->heading))), column)) {
        say(reader, "no header above this line has a column '%s' beside others", column);
        reader->format = FORMAT_REFUSED;
    } else if (has_unnamed_columns(reader, line)) {
        say(reader, "the header does not say where the numbers are; call their columns a, b, c "
                    "and so on or, if they share one, name it with --field numbers=NAME");
        reader->format = FORMAT_REFUSED;
    } else if (options->command == COMMAND_CHECK) {
        batch_add_broken(&reader->batch, reader->source.line_number,
                         "answers come as JSON Lines, or as CSV with a header: numbers,answer");
    } else {
        reader->format = options->size > 0 ? FORMAT_GROUPS : FORMAT_LINES;
    }
}

static void skip_heading(struct reader *reader, struct span text, bool is_count)
{
    buffer_clear(&reader->heading);
    buffer_add_quoted(&reader->heading, text.start, span_length(text));
    say(reader, "note: skipped %s as a %s", must_have_text(&reader->heading),
        is_count ? "count of hands" : "title or header");
    buffer_clear(&reader->heading);
    buffer_add(&reader->heading, text.start, span_length(text));
}

static bool count_field(void *count, const char *field)
{
    (void)field;
    ++*(size_t *)count;
    return true;
}

/* After a zero, a lone number makes a hand. A lone word does not. */
static bool is_lone_number(tf24_solver *solver, struct span line)
{
    size_t fields = 0;
    if (tf24_split(solver, line.start, count_field, &fields) != TF24_OK || fields != 1)
        return false;
    struct buffer pair = {0};
    buffer_printf(&pair, "0 %s", line.start + strspn(line.start, DELIMITERS));
    const bool is_number = tf24_set_hand_text(solver, must_have_text(&pair)) == TF24_OK;
    buffer_free(&pair);
    return is_number;
}

void preamble_take_line(struct reader *reader, struct span line)
{
    const struct span text = span_trim(line);
    /* A number sign may head a column of row numbers. */
    const bool heads_column = *line.start == '#' && is_one_of(line.start[1], ",;\t");
    const tf24_error error =
        heads_column ? TF24_ERROR_HEADING : tf24_set_hand_text(reader->solver, line.start);
    if (error == TF24_ERROR_BLANK && !looks_like_json(text))
        return;
    if (!reader->has_header && looks_like_json_document(text)) {
        say(reader, "this is JSON, but not JSON Lines; put each object on a line of its own, "
                    "as jq -c '.[]' does");
        reader->format = FORMAT_REFUSED;
    } else if (!reader->has_header && looks_like_json(text)) {
        reader->format = FORMAT_JSON;
    } else if (take_header(reader, line, error == TF24_ERROR_HEADING)) {
        return;
    } else if (reader->has_header) {
        reader->format = FORMAT_TABLE;
        check_columns(reader);
    } else if (error != TF24_ERROR_HEADING) {
        begin_lines(reader, line);
    } else {
        const bool is_count = is_lone_number(reader->solver, line);
        if (is_count && reader->options->size > 0)
            begin_lines(reader, line);
        else
            skip_heading(reader, text, is_count);
    }
}
