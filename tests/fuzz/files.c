/* A byte of settings, a byte that sizes the pieces, then a file for the program's reader. Its
 * records must not depend on how the bytes arrive, and text must never come to nothing. */
#include "fuzz.h"

#include "cli/input/reader.h"

#include <unistd.h>

enum { LONGEST_FILE = 4000 };

static bool describe_fault(struct buffer *log, struct input_fault fault)
{
    REQUIRE(!fault.scope || (*fault.cause && !strchr(fault.cause, '\n')));
    buffer_printf(log, "%s|", fault.scope ? fault.cause : "");
    return fault.scope;
}

/* Does with a record what a thread does, short of solving it. */
static void describe_record(struct buffer *log, struct picker *picker, struct doubts *doubts,
                            const struct batch *batch, const struct record *record)
{
    const struct input_settings *settings = picker->layout->settings;
    const bool is_broken = describe_fault(log, picker_take_record(picker, batch, record));
    if (picker_first(picker, ROLE_ID))
        buffer_add_span(log, picker_first(picker, ROLE_ID)->text);
    if (is_broken ||
        describe_fault(log, picker_set_puzzle(picker, settings->hand_source ? "4 6" : NULL)))
        return;
    buffer_add_text(log, tf24_hand_text(picker->solver));
    buffer_add_text(log, tf24_number_text(picker->solver, tf24_target(picker->solver)));
    if (!settings->needs_answers ||
        (picker->layout->columns.puzzles == 0 && describe_fault(log, picker_list_answers(picker))))
        return;
    doubts_count_record(doubts, picker);
    for (size_t i = 0; i < picker->of[ROLE_ANSWER].count; i++) {
        struct reply reply;
        tf24_reason reason = TF24_UNGRADED;
        if (describe_fault(log, picker_read_answer(picker, i, &reply)))
            continue;
        buffer_add_span(log, reply.thinking);
        buffer_add_span(log, reply.text);
        if (!tf24_check_bytes(picker->solver, reply.text.start, span_length(reply.text), &reason))
            doubts_count_answer(doubts, picker);
    }
    doubts_end_record(doubts, true);
}

static void describe(struct buffer *log, struct picker *picker, struct reader *reader)
{
    const struct batch *batch = &reader->batch;
    for (const struct record *record = batch->records;
         record && record < batch->records + batch->size; record++) {
        buffer_printf(log, "%d at %zu:", record->kind, record->line);
        if (record->kind < RECORD_NOTE)
            describe_record(log, picker, &reader->doubts, batch, record);
        else
            buffer_add_span(log, batch_text(batch, record, 0));
    }
}

static void read_in_pieces(struct buffer *log, const struct input_settings *settings,
                           struct span file, size_t piece)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO && close(ends[0]) == 0);
    tf24_solver *solver = solver_with_rules(0);
    tf24_set_option(solver, TF24_OPTION_DIGITS, settings->splits_digits);
    tf24_set_option(solver, TF24_OPTION_TARGET_LAST, settings->is_target_last);
    struct reader reader;
    reader_open(&reader, "-", settings, solver);
    struct picker picker = {&reader.layout, .solver = solver};
    while (reader.stage < STAGE_FINISHED) {
        const size_t length = SMALLER(piece, span_length(file));
        REQUIRE(length > 0 ? write(ends[1], file.start, length) == (ssize_t)length
                           : close(ends[1]) == 0);
        ends[1] = length > 0 ? ends[1] : -1;
        file.start += length;
        REQUIRE(reader_next_batch(&reader));
        describe(log, &picker, &reader);
    }
    reader_settle_doubts(&reader);
    describe(log, &picker, &reader);
    if (ends[1] >= 0)
        close(ends[1]);
    reader_close(&reader);
    picker_free(&picker);
    tf24_solver_free(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct input_settings choices[] = {
        {.size = 0},
        {.needs_answers = true},
        {.decimal_mark = DECIMAL_COMMA, .size = 3, .is_target_last = true},
        {.decimal_mark = DECIMAL_POINT, .splits_digits = true, .quotes = QUOTES_IGNORED},
        {.paths = {"*", "a.0", "b.*.c", "a.1"}, .needs_answers = true},
        {.records_path = "a.*", .paths[ROLE_NUMBERS] = "b.*"},
        {.hand_source = HAND_IN_ARGUMENTS, .needs_answers = true},
        {.hand_source = HAND_IN_PUZZLE_FILE,
         .needs_answers = true,
         .has_answer_columns = true,
         .paths[ROLE_ANSWER] = "2..3",
         .keeps_list_numbers = true},
        {.template = "{numbers} for {target}"},
        {.encoding = "CP1252", .needs_answers = true}};
    if (size < 2 || size > LONGEST_FILE)
        return 0;
    const struct input_settings *settings = &choices[data[0] % COUNT_OF(choices)];
    const struct span file = {(const char *)data + 2, (const char *)data + size};
    struct buffer whole = {0};
    struct buffer pieces = {0};
    read_in_pieces(&whole, settings, file, LONGEST_FILE);
    read_in_pieces(&pieces, settings, file, 1U + data[1]);
    REQUIRE(whole.length == pieces.length &&
            memcmp(buffer_text(&whole), buffer_text(&pieces), whole.length) == 0);
    REQUIRE(whole.length > 0 || span_is_empty(file) ||
            !(is_digit(*file.start) || is_letter(*file.start)));
    buffer_free(&whole);
    buffer_free(&pieces);
    return 0;
}
