/* Errors, their messages, and the checks that every question begins with. */
#include "lib/solver.h"

const char *tf24_error_text(tf24_error error)
{
    static const char *const texts[] = {
        [TF24_OK] = "no error",
        [TF24_ERROR_ARGUMENT] = "invalid argument",
        [TF24_ERROR_MEMORY] = "out of memory",
        [TF24_ERROR_TIMEOUT] = "out of time",
        [TF24_ERROR_CANCELLED] = "cancelled",
        [TF24_ERROR_SYNTAX] = "unreadable text",
        [TF24_ERROR_BLANK] = "no numbers",
        [TF24_ERROR_HEADING] = "a heading, not a hand",
        [TF24_ERROR_LIMIT] = "beyond a limit",
        [TF24_ERROR_RULES] = "the rules forbid this puzzle",
        [TF24_ERROR_EXHAUSTED] = "there are no more such puzzles",
        [TF24_ERROR_SCARCE] = "such puzzles are too rare to deal",
        [TF24_ERROR_INTERNAL] = "internal error: a solution failed its final check",
    };
    return (size_t)error < COUNT_OF(texts) ? texts[error] : "unknown error";
}

const char *tf24_message(const tf24_solver *solver)
{
    return solver->message.failed ? tf24_error_text(TF24_ERROR_MEMORY)
                                  : buffer_text(&solver->message);
}

tf24_error solver_failed(tf24_solver *solver, tf24_error error)
{
    return solver->message.failed ? TF24_ERROR_MEMORY : error;
}

tf24_error solver_fail(tf24_solver *solver, tf24_error error, const char *format, ...)
{
    buffer_clear(&solver->message);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&solver->message, format, arguments);
    va_end(arguments);
    return solver_failed(solver, error);
}

tf24_error solver_stop(tf24_solver *solver, tf24_error error)
{
    /* A clone leaves the flag for the solver that owns it. */
    if (error == TF24_ERROR_CANCELLED)
        atomic_store(&solver->cancelled, false);
    return solver_fail(solver, error, "%s", tf24_error_text(error));
}

tf24_error solver_check_size(tf24_solver *solver, size_t size)
{
    if (size >= TF24_MIN_NUMBERS && size <= TF24_MAX_NUMBERS)
        return TF24_OK;
    return solver_fail(solver, TF24_ERROR_LIMIT, "a hand has %d to %d numbers, not %zu",
                       TF24_MIN_NUMBERS, TF24_MAX_NUMBERS, size);
}

static tf24_error check_number(tf24_solver *solver, const char *role, mpq_srcptr number)
{
    const struct rules *rules = &solver->settings.rules;
    if (rules_allow(rules, number))
        return TF24_OK;
    solver_fail(solver, TF24_ERROR_RULES, "the rules allow no %s, but %s ",
                rules_objection(rules, number), role);
    buffer_add_rational(&solver->message, number);
    return solver_failed(solver, TF24_ERROR_RULES);
}

tf24_error solver_check_puzzle(tf24_solver *solver)
{
    const struct puzzle *puzzle = &solver->puzzle;
    if (puzzle->size == 0)
        return solver_fail(solver, TF24_ERROR_ARGUMENT, "no hand has been set");
    if (!solver->settings.rules.no_fractions && !solver->settings.rules.no_negatives)
        return TF24_OK;
    tf24_error error = check_number(solver, "the target is", puzzle_target(puzzle));
    for (size_t i = 0; i < puzzle->size && !error; i++)
        error = check_number(solver, "the hand has", puzzle->cards[i].value);
    return error;
}
