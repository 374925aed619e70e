/* A byte of settings, a byte that sizes the pieces, then a file for the program's reader. Its
 * records must not depend on how the bytes arrive, and text must never come to nothing. */
#include "fuzz.h"

#include "cli/input/json_record.h"
#include "cli/input/reader.h"

#include <unistd.h>

enum { LONGEST_FILE = 4000, FIRST_PIECE = 4 };

static void describe_json(struct buffer *log, struct json_reader *json, const char *text)
{
    struct fields fields;
    const char *cause = json_reader_read(json, text, &fields);
    REQUIRE(cause ? *cause && !strchr(cause, '\n')
                  : fields.by_role[ROLE_NUMBERS] || json->settings->hand);
    if (cause || !json->settings->needs_answers)
        return;
    REQUIRE(json_reader_count_answers(json) > 0);
    for (size_t i = 0; i < json_reader_count_answers(json); i++) {
        struct reply reply;
        if (json_reader_answer(json, i, &reply))
            continue;
        buffer_add_span(log, reply.thinking);
        buffer_add_span(log, reply.text);
    }
}

static void describe(struct buffer *log, struct json_reader *json, const struct batch *batch)
{
    for (size_t i = 0; i < batch_size(batch); i++) {
        const struct record *record = batch_record(batch, i);
        struct fields fields;
        batch_get_fields(&fields, batch, record);
        buffer_printf(log, "%d at %zu:", record->kind, record->line);
        for (enum role role = 0; role < ROLE_COUNT; role++)
            buffer_printf(log, "%s|", fields.by_role[role] ? fields.by_role[role] : "");
        if (record->kind == RECORD_JSON)
            describe_json(log, json, fields.by_role[ROLE_NUMBERS]);
    }
}

/* Returns false if JSON was cut short by a line in another encoding. JSON is read as it comes, so
 * the start of that line may have been passed on. */
static bool read_in_pieces(struct buffer *log, const struct input_settings *settings,
                           struct span file, size_t piece)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO && close(ends[0]) == 0);
    tf24_solver *solver = solver_with_rules(0);
    tf24_set_option(solver, TF24_OPTION_DIGITS, settings->splits_digits);
    tf24_set_option(solver, TF24_OPTION_TARGET_LAST, settings->is_target_last);
    struct json_reader json = {.settings = settings};
    struct reader reader;
    reader_open(&reader, "-", settings, solver);
    for (size_t length = piece + FIRST_PIECE; !reader.is_done; length = piece) {
        length = length < span_length(file) ? length : span_length(file);
        REQUIRE(length > 0 ? write(ends[1], file.start, length) == (ssize_t)length
                           : close(ends[1]) == 0);
        ends[1] = length > 0 ? ends[1] : -1;
        file.start += length;
        REQUIRE(reader_next_batch(&reader));
        describe(log, &json, &reader.batch);
    }
    if (ends[1] >= 0)
        close(ends[1]);
    const bool is_comparable = reader.format != FORMAT_JSON || !reader.source.has_bad_bytes;
    reader_close(&reader);
    json_reader_free(&json);
    tf24_solver_free(solver);
    return is_comparable;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct input_settings choices[] = {
        {.decimal_mark = DECIMAL_UNSTATED},
        {.decimal_mark = DECIMAL_UNSTATED, .needs_answers = true},
        {.decimal_mark = DECIMAL_COMMA, .size = 3, .is_target_last = true},
        {.decimal_mark = DECIMAL_POINT, .splits_digits = true, .ignores_quotes = true},
        {.paths = {"a.0", "a.1", "b.*.c", "*"}, .needs_answers = true},
        {.records_path = "a.*", .paths[ROLE_NUMBERS] = "b.*"},
        {.hand = "4 6", .needs_answers = true},
        {.encoding = "CP1252", .needs_answers = true}};
    if (size < 2 || size > LONGEST_FILE)
        return 0;
    const struct span file = {(const char *)data + 2, (const char *)data + size};
    struct buffer whole = {0};
    struct buffer pieces = {0};
    read_in_pieces(&whole, &choices[data[0] % 8], file, LONGEST_FILE);
    const bool is_comparable = read_in_pieces(&pieces, &choices[data[0] % 8], file, 1U + data[1]);
    /* Numbered lines are found out at the third, when the first may have been passed on. */
    REQUIRE(!is_comparable || strstr(buffer_text(&whole), "--numbered") ||
            (whole.length == pieces.length &&
             memcmp(buffer_text(&whole), buffer_text(&pieces), whole.length) == 0));
    REQUIRE(whole.length > 0 || span_is_empty(file) ||
            !(is_digit(*file.start) || is_letter(*file.start)));
    buffer_free(&whole);
    buffer_free(&pieces);
    return 0;
}
