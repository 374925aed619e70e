#include "cli/input/reader.h"

#include "cli/input/markup.h"

#include <stdlib.h>

void reader_open(struct reader *reader, const char *path, const struct input_settings *settings,
                 tf24_solver *solver)
{
    const size_t size = settings->size > 0 ? settings->size + settings->is_target_last : 0;
    *reader = (struct reader){
        .settings = settings,
        .preamble = {&reader->table, .audit = &reader->audit},
        .table.rows = {settings, solver, .batch = &reader->batch},
        .groups = {size, solver, &reader->batch, .audit = &reader->audit},
        .audit = {.numbering = {settings->is_numbered || settings->is_sheet,
                                settings->splits_digits ? 0 : size,
                                .is_ordered = tf24_get_option(solver, TF24_OPTION_ORDERED)},
                  .json.settings = settings},
        .json = {settings, .batch = &reader->batch}};
    source_open(&reader->source, path, settings->encoding);
}

void reader_close(struct reader *reader)
{
    source_close(&reader->source);
    preamble_free(&reader->preamble);
    table_free(&reader->table);
    buffer_free(&reader->groups.numbers);
    json_reader_free(&reader->audit.json);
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

/* Adds a line of a list. What was taken off its start may hold the list's own number. */
static void add_item(struct reader *reader, enum record_kind kind, size_t line, struct span whole,
                     struct span text)
{
    struct span number = {whole.start, text.start};
    while (!span_is_empty(number) && is_one_of(*number.start, "(0") &&
           digits_end(number.start + 1, number.end) > number.start + 1)
        number.start++;
    number.end = digits_end(number.start, number.end);
    if (!reader->settings->keeps_list_numbers || span_is_empty(number)) {
        batch_add_line(&reader->batch, kind, line, text);
        return;
    }
    struct buffer *texts = &reader->preamble.line;
    buffer_clear(texts);
    buffer_printf(texts, "%.*s%c%.*s", (int)span_length(number), number.start, '\0',
                  (int)span_length(text), text.start);
    const char *id = must_have_text(texts);
    batch_add_fields(
        &reader->batch, kind, line,
        &(struct fields){
            .by_role = {[ROLE_NUMBERS] = id + span_length(number) + 1, [ROLE_ID] = id}});
}

/* The text with a NUL after it. It lasts until the next line is read. */
static const char *copy_line(struct reader *reader, struct span text)
{
    struct buffer *copy = &reader->preamble.line;
    buffer_clear(copy);
    buffer_add_span(copy, text);
    return must_have_text(copy);
}

static void take_hand_line(struct reader *reader, struct span whole, size_t line)
{
    const struct input_settings *settings = reader->settings;
    const struct span text = line_without_marker(whole, settings);
    if (!is_digit(*text.start) &&
        (span_starts_with(text, "# ") || line_is_markup(text) || is_total(reader, text, line)))
        return;
    if (settings->needs_answers) {
        batch_say(&reader->batch, RECORD_BROKEN, line,
                  "answers come as JSON Lines, or as CSV with a header: numbers,answer");
        return;
    }
    reader->audit.numbering.is_over |= text.start != whole.start;
    if (!reader->audit.numbering.is_over)
        numbering_take_line(&reader->audit.numbering, copy_line(reader, text));
    if (settings->size > 0 && !settings->splits_digits)
        groups_add_line(&reader->groups, line, copy_line(reader, text));
    else
        add_item(reader, RECORD_LINE, line, whole, text);
}

/* A list's number with nothing after it. "3." could be an answer too, except on the third line. */
static bool is_blank_item(const struct reader *reader, struct span text)
{
    const char *mark = digits_end(text.start, text.end);
    if (mark == text.start || mark + 1 != text.end || reader->settings->is_sheet)
        return false;
    return *mark == ')' || (*mark == '.' && !reader->settings->takes_verdicts &&
                            strtoull(text.start, NULL, 10) == reader->audit.numbering.lines + 1);
}

static void take_answer_line(struct reader *reader, struct span whole, size_t line)
{
    const struct span text = is_blank_item(reader, whole)
                                 ? (struct span){whole.end, whole.end}
                                 : line_without_marker(whole, reader->settings);
    add_item(reader, RECORD_ANSWER, line, whole,
             numbering_take_off(&reader->audit.numbering, text));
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
    } else if (span_is_empty(text) || (*text.start == '#' && reader->format != FORMAT_LINES)) {
        return;
    } else if (reader->format == FORMAT_LINES) {
        take_hand_line(reader, text, line->number);
    } else if (reader->format == FORMAT_JSON_LINES &&
               (*text.start == '{' || !line_is_markup(text))) {
        batch_add_line(&reader->batch, RECORD_JSON, line->number, text);
    } else if (!line_is_markup(text)) {
        take_answer_line(reader, text, line->number);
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
        reader->settings->size > 0 || reader->settings->is_numbered || source->skips_line ||
        !reader->audit.numbering.is_over)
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
    reader->is_done |= !audit_batch(&reader->audit, &reader->batch, is_complete);
    return true;
}
