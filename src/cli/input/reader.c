#include "cli/input/reader.h"

#include "cli/input/head.h"

#include <unistd.h>

void reader_open(struct reader *reader, const char *path, const struct input_settings *settings,
                 tf24_solver *solver)
{
    *reader = (struct reader){.layout.settings = settings,
                              .picker = {&reader->layout, .solver = solver},
                              .lines = {&reader->picker, &reader->batch, .doubts = &reader->doubts},
                              .table = {&reader->picker, .batch = &reader->batch},
                              .json = {settings, .batch = &reader->batch}};
    source_open(&reader->source, path, settings->encoding);
    reader->layout.is_typed = isatty(reader->source.descriptor);
    if (settings->needs_answers)
        reader->layout.format = settings->hand_source ? FORMAT_ANSWER_LINES : FORMAT_JSON_LINES;
    reader->stage = reader->layout.is_typed ? STAGE_RECORDS : STAGE_FORMAT;
}

void reader_close(struct reader *reader)
{
    source_close(&reader->source);
    columns_free(&reader->layout.columns);
    batch_free(&reader->batch);
    doubts_clear(&reader->doubts);
    picker_free(&reader->picker);
    buffer_free(&reader->lines.numbers);
    cells_free(&reader->table.cells);
    cells_free(&reader->table.trial);
    text_list_free(&reader->table.held);
}

static void take_decision(struct reader *reader, enum decision decision)
{
    if (decision != DECISION_NEEDS_MORE)
        reader->stage = decision == DECISION_MADE ? reader->stage + 1 : STAGE_REFUSED;
}

static void decide_roles(struct reader *reader)
{
    while (reader->stage == STAGE_ROLES && reader->records_tried < reader->batch.size)
        take_decision(reader, head_decide_roles(&reader->layout, &reader->picker, &reader->batch,
                                                reader->records_tried++));
}

/* The roles are decided before the next line is cut, as they may bear on it. */
static void cut_line_by_line(struct reader *reader)
{
    const struct layout *layout = &reader->layout;
    struct lines *lines = &reader->source.lines;
    const size_t limit = layout->format == FORMAT_TABLE ? LONGEST_RECORD : LONGEST_LINE;
    for (struct line line; reader->stage != STAGE_REFUSED && lines_peek(lines, limit, &line);) {
        if (layout->format == FORMAT_TABLE)
            cut_table_line(&reader->table, &line);
        else if (layout->is_typed &&
                 (layout->format == FORMAT_JSON_LINES || span_starts_with(line.text, "{\"")))
            cut_json_line(&reader->batch, &line);
        else
            cut_line(&reader->lines, &line);
        lines_pass(lines);
        cut_plain_hands(&reader->lines, lines);
        decide_roles(reader);
    }
    if (lines->ending && reader->stage != STAGE_REFUSED) {
        cut_table_finish(&reader->table, lines->passed);
        cut_lines_finish(&reader->lines);
    }
}

static void cut_records(struct reader *reader)
{
    if (reader->layout.format == FORMAT_JSON)
        cut_json(&reader->json, &reader->source.lines);
    else if (reader->layout.format == FORMAT_JSON_LINES && !reader->layout.is_typed)
        cut_json_lines(&reader->json, &reader->source.lines);
    else
        cut_line_by_line(reader);
    decide_roles(reader);
}

static void finish(struct reader *reader)
{
    const struct source *source = &reader->source;
    struct lines lines = source->lines;
    for (struct line line;
         reader->stage == STAGE_FORMAT && lines_peek(&lines, LONGEST_LINE, &line);)
        lines_pass(&lines);
    if (source->failure)
        batch_say(&reader->batch, RECORD_REFUSAL, source->raw.length > 0 ? lines.passed + 1 : 0,
                  "%s", source->failure);
    else if (reader->stage == STAGE_ROLES && reader->batch.results == 0)
        batch_say(&reader->batch, RECORD_REFUSAL, 0, "there is text, but there are no records");
    reader->stage = source->failure ? STAGE_REFUSED : STAGE_FINISHED;
}

bool reader_next_batch(struct reader *reader)
{
    batch_clear(&reader->batch);
    reader->records_tried = 0;
    if (reader->stage >= STAGE_FINISHED)
        return false;
    source_read(&reader->source);
    if (reader->stage == STAGE_FORMAT)
        take_decision(reader, head_decide_format(&reader->layout, &reader->source.lines,
                                                 &reader->picker, &reader->batch));
    if (reader->stage == STAGE_ROLES || reader->stage == STAGE_RECORDS)
        cut_records(reader);
    if (reader->source.lines.ending && reader->stage != STAGE_REFUSED)
        finish(reader);
    return true;
}

bool reader_settle_doubts(struct reader *reader)
{
    batch_clear(&reader->batch);
    if (reader->stage == STAGE_FINISHED && !reader->layout.is_typed)
        doubts_settle(&reader->doubts, &reader->layout, &reader->batch);
    return reader->batch.size > 0;
}
