/* Hands and targets from text. */
#include "lib/solver.h"
#include "lib/text/fields.h"
#include "lib/text/fold.h"
#include "lib/text/number.h"

enum { SHORTEST_WORD = 3 };

/* What a line turned out to hold. */
struct reading {
    size_t cards;
    size_t equals_signs;
    size_t targets;
    size_t strangers;        /* fields that are nothing like a number */
    size_t words;            /* those of them that could be part of a title */
    size_t numerals;         /* fields that start with a digit */
    enum number_fault fault; /* the first */
    struct span culprit;
};

static struct number_syntax syntax_of(const tf24_solver *solver)
{
    return (struct number_syntax){TF24_MAX_DIGITS, solver->settings.faces_are_ten};
}

static tf24_error fail_on_number(tf24_solver *solver, enum number_fault fault, struct span text)
{
    buffer_clear(&solver->message);
    number_explain(&solver->message, fault, text);
    return solver_failed(solver, fault == NUMBER_TOO_LONG ? TF24_ERROR_LIMIT : TF24_ERROR_SYNTAX);
}

static tf24_error fail_on_punctuation(tf24_solver *solver, const struct field_reader *reader)
{
    buffer_clear(&solver->message);
    fields_explain(&solver->message, reader);
    return solver_failed(solver, TF24_ERROR_SYNTAX);
}

static void keep_spelling(struct puzzle *puzzle, struct card *card, struct span field)
{
    if (is_one_of(*field.start, "+-"))
        field.start++;
    card->text_offset = puzzle->texts.length;
    buffer_add(&puzzle->texts, field.start, span_length(field));
    buffer_add_char(&puzzle->texts, '\0');
}

static void note_fault(struct reading *reading, enum number_fault fault, struct span field)
{
    if (fault == NUMBER_MALFORMED && !span_starts_with(field, "joker")) {
        reading->strangers++;
        reading->words += span_length(field) >= SHORTEST_WORD && is_letter(*field.start);
    }
    if (!reading->fault) {
        reading->fault = fault;
        reading->culprit = field;
    }
}

static void read_field(tf24_solver *solver, struct reading *reading, struct span field)
{
    if (*field.start == '=') {
        reading->equals_signs++;
        return;
    }
    struct puzzle *puzzle = &solver->puzzle;
    reading->numerals += is_digit(*field.start);
    const bool is_target = reading->equals_signs > 0;
    const size_t index = is_target ? reading->targets++ : reading->cards++;
    struct card *card = &puzzle->cards[SMALLER(index, TF24_MAX_NUMBERS - 1)];
    enum spelling spelling = SPELLED_WHOLE;
    const enum number_fault fault = number_read(is_target ? puzzle->own_target : card->value,
                                                &spelling, field, syntax_of(solver));
    if (fault) {
        note_fault(reading, fault, field);
    } else if (!is_target) {
        card->spelling = spelling;
        if (spelling != SPELLED_WHOLE)
            keep_spelling(puzzle, card, field);
    }
}

/* Mostly not numbers; or "a,b", though one is an ace; or "Round 1"; or a count of hands to come. */
static bool is_heading(const struct puzzle *puzzle, const struct reading *reading)
{
    const size_t fields = reading->cards + reading->targets;
    if (reading->fault)
        return 2 * reading->strangers + (reading->numerals == 0) > fields ||
               (fields == 2 && reading->words == 1);
    const struct card *only = &puzzle->cards[0];
    return reading->cards == 1 && reading->equals_signs == 0 && only->spelling == SPELLED_WHOLE &&
           mpq_sgn(only->value) >= 0;
}

static tf24_error judge(tf24_solver *solver, const struct field_reader *reader,
                        const struct reading *reading)
{
    if (solver->puzzle.texts.failed)
        return solver_stop(solver, TF24_ERROR_MEMORY);
    if (reading->fault)
        return fail_on_number(solver, reading->fault, reading->culprit);
    if (reader->fault)
        return fail_on_punctuation(solver, reader);
    if (reader->count == 0)
        return solver_fail(solver, TF24_ERROR_BLANK, "there are no numbers");
    if (reading->equals_signs > 0 && (reading->equals_signs > 1 || reading->targets != 1))
        return solver_fail(solver, TF24_ERROR_SYNTAX, "'=' must be followed by one target");
    return solver_check_size(solver, reading->cards);
}

tf24_error tf24_set_hand_text(tf24_solver *solver, const char *text)
{
    struct puzzle *puzzle = &solver->puzzle;
    puzzle_clear_hand(puzzle);
    struct field_reader reader = {.rest = span_of(text)};
    if (!text_fold(&reader.rest, &solver->folded))
        return solver_stop(solver, TF24_ERROR_MEMORY);
    struct reading reading = {0};
    while (fields_next(&reader))
        read_field(solver, &reading, reader.field);

    const tf24_error error = judge(solver, &reader, &reading);
    if (error)
        return error != TF24_ERROR_MEMORY && is_heading(puzzle, &reading) ? TF24_ERROR_HEADING
                                                                          : error;
    puzzle->size = reading.cards;
    puzzle->has_own_target = reading.targets > 0;
    return TF24_OK;
}

tf24_error tf24_set_target_text(tf24_solver *solver, const char *text)
{
    struct span field = span_of(text);
    if (!text_fold(&field, &solver->folded))
        return solver_stop(solver, TF24_ERROR_MEMORY);
    field = span_trim(field);
    enum spelling spelling = SPELLED_WHOLE;
    const enum number_fault fault =
        number_read(solver->scratch[0], &spelling, field, syntax_of(solver));
    if (fault)
        return fail_on_number(solver, fault, field);
    mpq_swap(solver->puzzle.usual_target, solver->scratch[0]);
    solver->puzzle.has_own_target = false;
    return TF24_OK;
}

/* The callback may use the solver, so the text is kept apart from the solver's buffers. */
static tf24_error split(tf24_solver *solver, struct span line, struct buffer *field,
                        tf24_field_callback *callback, void *context)
{
    struct field_reader reader = {.rest = line};
    while (fields_next(&reader))
        continue;
    if (reader.fault)
        return fail_on_punctuation(solver, &reader);
    reader = (struct field_reader){.rest = line};
    while (fields_next(&reader)) {
        buffer_clear(field);
        buffer_add(field, reader.field.start, span_length(reader.field));
        if (field->failed)
            return solver_stop(solver, TF24_ERROR_MEMORY);
        if (!callback(context, field->bytes))
            break;
    }
    return TF24_OK;
}

tf24_error tf24_split(tf24_solver *solver, const char *text, tf24_field_callback *callback,
                      void *context)
{
    struct buffer folded = {0};
    struct buffer field = {0};
    struct span line = span_of(text);
    const tf24_error error = text_fold(&line, &folded)
                                 ? split(solver, line, &field, callback, context)
                                 : solver_stop(solver, TF24_ERROR_MEMORY);
    buffer_free(&folded);
    buffer_free(&field);
    return error;
}
