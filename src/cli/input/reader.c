#include "cli/input/reader.h"

#include "cli/output/console.h"

void reader_open(struct reader *reader, const char *path, const struct options *options,
                 tf24_solver *solver)
{
    *reader = (struct reader){
        .options = options,
        .solver = solver,
        .table.options = options,
        .groups = {.size = options->size, .solver = solver, .batch = &reader->batch}};
    source_open(&reader->source, path);
}

bool reader_close(struct reader *reader)
{
    source_close(&reader->source);
    table_free(&reader->table);
    buffer_free(&reader->groups.numbers);
    buffer_free(&reader->heading);
    batch_free(&reader->batch);
    return !reader->source.has_failed && reader->format != FORMAT_REFUSED;
}

static size_t line_limit(const struct reader *reader)
{
    if (reader->format == FORMAT_UNDECIDED)
        return reader->has_header || *source_peek(&reader->source) == '{' ? LONGEST_RECORD
                                                                          : LONGEST_LINE;
    return reader->format == FORMAT_TABLE || reader->format == FORMAT_JSON ? LONGEST_RECORD
                                                                           : LONGEST_LINE;
}

static void finish_table(struct reader *reader)
{
    while (table_is_in_row(&reader->table))
        table_abandon_row(&reader->table, &reader->batch, "a quote is never closed");
}

static void take_flawed_line(struct reader *reader, enum line_flaw flaw, size_t limit)
{
    finish_table(reader);
    const char *cause = "the line has a NUL character";
    if (flaw == FLAW_TOO_LONG)
        cause = limit == LONGEST_LINE ? "the line is longer than 1 MiB"
                                      : "the record is longer than 16 MiB";
    batch_add_broken(&reader->batch, reader->source.line_number, cause);
}

static void take_line(struct reader *reader, struct span line)
{
    const size_t number = reader->source.line_number;
    if (reader->format == FORMAT_UNDECIDED)
        preamble_take_line(reader, line);
    if (reader->format == FORMAT_TABLE) {
        table_add_line(&reader->table, &reader->batch, number, line);
    } else if (reader->format == FORMAT_GROUPS) {
        groups_add_line(&reader->groups, number, line.start);
    } else if (reader->format == FORMAT_LINES || reader->format == FORMAT_JSON) {
        const struct span text = span_trim(line);
        const bool is_comment = span_starts_with(text, reader->format == FORMAT_JSON ? "#" : "# ");
        if (!span_is_empty(text) && !is_comment)
            batch_add_line(&reader->batch,
                           reader->format == FORMAT_JSON ? RECORD_JSON : RECORD_LINE, number, text);
    }
}

bool reader_next_batch(struct reader *reader)
{
    batch_clear(&reader->batch);
    if (reader->format == FORMAT_REFUSED || !source_read(&reader->source))
        return false;
    struct line line;
    for (size_t limit = 0;
         limit = line_limit(reader), source_next_line(&reader->source, limit, &line);) {
        if (line.flaw && reader->format != FORMAT_REFUSED)
            take_flawed_line(reader, line.flaw, limit);
        else if (!line.flaw)
            take_line(reader, (struct span){line.text, line.text + line.length});
    }
    if (reader->source.has_ended) {
        finish_table(reader);
        groups_finish(&reader->groups);
    }
    return true;
}
