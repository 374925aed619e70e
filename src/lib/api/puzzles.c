/* Hands and targets, in and out. */
#include "lib/api/solver.h"
#include "lib/text/fields.h"
#include "lib/text/fold.h"
#include "lib/text/format.h"

/* Callers' rationals need not be in lowest terms. */
static tf24_error copy_number(tf24_solver *solver, mpq_ptr copy, mpq_srcptr number)
{
    if (!number || mpz_sgn(mpq_denref(number)) == 0)
        return error_say(&solver->message, TF24_ERROR_ARGUMENT,
                         "a number is missing or divides by zero");
    mpz_set(mpq_numref(copy), mpq_numref(number));
    if (!rational_is_whole(number) || !rational_is_whole(copy)) {
        mpz_set(mpq_denref(copy), mpq_denref(number));
        mpq_canonicalize(copy);
    }
    return TF24_OK;
}

static tf24_error set_numbers(tf24_solver *solver, const mpq_srcptr *numbers, size_t count,
                              size_t fewest)
{
    struct puzzle *puzzle = &solver->puzzle;
    puzzle_clear_hand(puzzle);
    engine_restart_clock(solver->engine);
    tf24_error error = count == fewest ? TF24_OK : puzzle_check_size(count, &solver->message);
    /* The numbers may be the solver's own, in another order. */
    for (size_t i = 0; i < count && !error; i++)
        error = copy_number(solver, solver->scratch[i], numbers ? numbers[i] : NULL);
    for (; !error && puzzle->size < count; puzzle->size++) {
        mpq_swap(puzzle->cards[puzzle->size].value, solver->scratch[puzzle->size]);
        puzzle->cards[puzzle->size].spelling = SPELLED_WHOLE;
    }
    return solver_return(solver, error);
}

tf24_error tf24_set_hand(tf24_solver *solver, const mpq_srcptr *numbers, size_t count)
{
    return set_numbers(solver, numbers, count, TF24_MIN_NUMBERS);
}

tf24_error tf24_set_hand_after(tf24_solver *solver, const tf24_step *step)
{
    const tf24_error error = set_numbers(solver, step->left, step->left_count, 1);
    for (size_t i = 0; i < solver->puzzle.size; i++)
        solver->puzzle.cards[i].is_result = step->results >> i & 1;
    return error;
}

tf24_error tf24_set_hand_text(tf24_solver *solver, const char *text)
{
    puzzle_clear_hand(&solver->puzzle);
    engine_restart_clock(solver->engine);
    struct span span = span_of(text);
    return solver_return(solver, text_fold(&span, &solver->folded)
                                     ? hand_read(&solver->puzzle, span, &solver->settings.rules,
                                                 solver->syntax, &solver->message)
                                     : TF24_ERROR_MEMORY);
}

static tf24_error keep_target(tf24_solver *solver, bool is_own, tf24_error error)
{
    if (error)
        return solver_fail(solver, error);
    mpq_swap(is_own ? solver->puzzle.own_target : solver->puzzle.usual_target, solver->scratch[0]);
    solver->puzzle.has_own_target = is_own;
    engine_restart_clock(solver->engine);
    return TF24_OK;
}

static tf24_error read_target(tf24_solver *solver, const char *text)
{
    struct span span = span_of(text);
    return text_fold(&span, &solver->folded)
               ? target_read(solver->scratch[0], span, &solver->settings.rules, &solver->message)
               : TF24_ERROR_MEMORY;
}

tf24_error tf24_set_target(tf24_solver *solver, mpq_srcptr target)
{
    return keep_target(solver, false, copy_number(solver, solver->scratch[0], target));
}

tf24_error tf24_set_target_text(tf24_solver *solver, const char *text)
{
    return keep_target(solver, false, read_target(solver, text));
}

tf24_error tf24_set_own_target_text(tf24_solver *solver, const char *text)
{
    return keep_target(solver, true, read_target(solver, text));
}

size_t tf24_hand_size(const tf24_solver *solver)
{
    return solver->puzzle.size;
}

mpq_srcptr tf24_hand_number(const tf24_solver *solver, size_t index)
{
    return index < solver->puzzle.size ? solver->puzzle.cards[index].value : NULL;
}

mpq_srcptr tf24_target(const tf24_solver *solver)
{
    return puzzle_target(&solver->puzzle);
}

bool tf24_has_own_target(const tf24_solver *solver)
{
    return solver->puzzle.has_own_target;
}

const char *tf24_number_text(tf24_solver *solver, mpq_srcptr number)
{
    buffer_clear(&solver->number_text);
    buffer_add_rational(&solver->number_text, number);
    return solver_short_text(solver);
}

const char *tf24_value_text(tf24_solver *solver, mpq_srcptr number)
{
    buffer_clear(&solver->number_text);
    format_value(&solver->number_text, number, &solver->puzzle);
    return solver_short_text(solver);
}

const char *tf24_hand_text(tf24_solver *solver)
{
    buffer_clear(&solver->number_text);
    for (size_t i = 0; i < solver->puzzle.size; i++) {
        if (i > 0)
            buffer_add_char(&solver->number_text, ' ');
        buffer_add_rational(&solver->number_text, solver->puzzle.cards[i].value);
    }
    return solver_short_text(solver);
}

/* The callback may use the solver, so the text is kept apart from the solver's buffers. */
tf24_error tf24_split(tf24_solver *solver, const char *text, tf24_field_callback *callback,
                      void *context)
{
    struct buffer folded = {0};
    struct span span = span_of(text);
    const tf24_error error = text_fold(&span, &folded)
                                 ? fields_split(span, callback, context, &solver->message)
                                 : TF24_ERROR_MEMORY;
    buffer_free(&folded);
    return solver_return(solver, error);
}
