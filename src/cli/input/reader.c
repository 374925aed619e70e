#include "cli/input/reader.h"

void reader_open(struct reader *reader, const char *path, const struct input_settings *settings,
                 tf24_solver *solver)
{
    *reader = (struct reader){
        .settings = settings,
        .preamble.table = &reader->table,
        .table.rows = {settings, solver, .batch = &reader->batch},
        .groups = {settings->size + settings->is_target_last, solver, .batch = &reader->batch},
        .audit.settings = settings,
        .json = {settings, .batch = &reader->batch}};
    source_open(&reader->source, path, settings->encoding);
}

void reader_close(struct reader *reader)
{
    source_close(&reader->source);
    preamble_free(&reader->preamble);
    table_free(&reader->table);
    buffer_free(&reader->groups.numbers);
    batch_free(&reader->batch);
}

static size_t line_limit(const struct reader *reader)
{
    return reader->format == FORMAT_TABLE || reader->format == FORMAT_JSON_LINES ? LONGEST_RECORD
                                                                                 : LONGEST_LINE;
}

static bool is_total(struct reader *reader, struct span text, size_t line)
{
    struct span label = {text.start, text.start};
    while (label.end < text.end && !is_digit(*label.end) && !is_one_of(*label.end, ",;\t"))
        label.end++;
    return row_skips_total(&reader->table.rows, span_trim(label), line);
}

static void take_hand_line(struct reader *reader, struct span whole, size_t line)
{
    const struct span text = line_without_marker(whole, reader->settings);
    if (!is_digit(*text.start) &&
        (span_starts_with(text, "# ") || line_is_markup(text) || is_total(reader, text, line)))
        return;
    if (reader->settings->needs_answers) {
        batch_say(&reader->batch, RECORD_BROKEN, line,
                  "answers come as JSON Lines, or as CSV with a header: numbers,answer");
    } else if (reader->settings->size > 0 && !reader->settings->splits_digits) {
        buffer_clear(&reader->preamble.line);
        buffer_add_span(&reader->preamble.line, text);
        groups_add_line(&reader->groups, line, must_have_text(&reader->preamble.line));
    } else {
        batch_add_line(&reader->batch, RECORD_LINE, line, text);
    }
}

static void take_line(struct reader *reader, const struct line *line)
{
    const struct span text = span_trim(line->text);
    if (reader->format == FORMAT_TABLE) {
        table_add_line(&reader->table, line);
    } else if (line->flaw) {
        const char *length = line_limit(reader) == LONGEST_LINE
                                 ? "the line is longer than 1 MiB"
                                 : "the record is longer than 16 MiB";
        batch_say(&reader->batch, RECORD_BROKEN, line->number, "%s",
                  line->flaw == FLAW_NUL ? "the line has a NUL character" : length);
    } else if (span_is_empty(text)) {
        return;
    } else if (reader->format == FORMAT_LINES) {
        take_hand_line(reader, text, line->number);
    } else if (*text.start != '#' && (*text.start == '{' || !line_is_markup(text))) {
        batch_add_line(
            &reader->batch, reader->format == FORMAT_JSON_LINES ? RECORD_JSON : RECORD_ANSWER,
            line->number,
            reader->format == FORMAT_JSON_LINES ? text
                                                : line_without_marker(text, reader->settings));
    }
}

/* Returns false if the line has set the format, and must be looked at again under it. */
static bool take_undecided_line(struct reader *reader, const struct line *line)
{
    reader->format = preamble_take_line(&reader->preamble, line);
    if (reader->format == FORMAT_LINES && line->flaw) { /* which says nothing of what follows */
        take_line(reader, line);
        reader->format = FORMAT_UNDECIDED;
    }
    if (reader->settings->records_path && reader->format != FORMAT_UNDECIDED &&
        reader->format != FORMAT_JSON) {
        batch_say(&reader->batch, RECORD_REFUSAL, line->number,
                  "--field records= is for JSON, and this is not");
        reader->format = FORMAT_REFUSED;
    }
    return reader->format == FORMAT_UNDECIDED;
}

/* Nearly every line of a big list begins and ends with a digit, and needs no second look. */
static void take_plain_lines(struct reader *reader)
{
    struct source *source = &reader->source;
    if (reader->format != FORMAT_LINES || reader->settings->needs_answers ||
        reader->settings->size > 0 || reader->settings->is_numbered || source->skips_line)
        return;
    const char *start = source_rest(source).start;
    if (source->follows_return && *start != '\n')
        return;
    start += source->follows_return;
    source->follows_return = false;
    while (is_digit(*start)) {
        const struct span text = {start, start + strcspn(start, "\r\n")};
        const char *feed = text.end + (*text.end == '\r');
        const char after_number = *digits_end(start, text.end);
        if (*feed != '\n' || !is_digit(text.end[-1]) || after_number == '.' ||
            after_number == ')' || after_number & 0x80 || span_length(text) > LONGEST_LINE)
            break;
        batch_add_line(&reader->batch, RECORD_LINE, ++source->lines_passed, text);
        start = feed + 1;
    }
    source_take(source, start);
}

static void split_lines(struct reader *reader)
{
    struct line line;
    while (reader->format != FORMAT_REFUSED && reader->format != FORMAT_JSON &&
           source_peek_line(&reader->source, line_limit(reader), &line)) {
        if (reader->format == FORMAT_JSON_LINES && span_length(line.text) == 1 &&
            *line.text.start == '{')
            reader->format = FORMAT_JSON;
        else if (reader->format != FORMAT_UNDECIDED)
            take_line(reader, &line);
        else if (!take_undecided_line(reader, &line) && reader->format != FORMAT_JSON)
            continue;
        if (reader->format == FORMAT_JSON)
            source_take(&reader->source, line.text.start);
        else
            source_pass_line(&reader->source);
        take_plain_lines(reader);
    }
}

static void finish(struct reader *reader)
{
    table_finish(&reader->table);
    groups_finish(&reader->groups);
    if (reader->source.failure)
        batch_say(&reader->batch, RECORD_REFUSAL,
                  reader->source.has_bad_bytes ? reader->source.lines_passed + 1 : 0, "%s",
                  reader->source.failure);
    else if (reader->format == FORMAT_UNDECIDED)
        preamble_finish(&reader->preamble);
    else if (reader->batch.results == 0)
        batch_say(&reader->batch, RECORD_REFUSAL, 0, "there is text, but there are no records");
}

bool reader_next_batch(struct reader *reader)
{
    batch_clear(&reader->batch);
    if (reader->is_done)
        return false;
    source_read(&reader->source);
    split_lines(reader);
    if (reader->format == FORMAT_JSON)
        json_split(&reader->json, &reader->source);
    reader->is_done = reader->source.has_ended || reader->format == FORMAT_REFUSED;
    const bool is_complete = reader->is_done && reader->format != FORMAT_REFUSED;
    if (is_complete)
        finish(reader);
    reader->is_done |= !audit_batch(&reader->audit, &reader->batch, &reader->preamble, is_complete);
    return true;
}
