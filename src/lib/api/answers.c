/* Grading answers, and judging steps. */
#include "lib/api/solver.h"
#include "lib/check/moves.h"
#include "lib/check/trace.h"
#include "lib/text/fold.h"

static tf24_error prepare(tf24_solver *solver, struct span *text, const char *bytes, size_t length)
{
    if (!solver->checker)
        solver->checker = checker_new(solver->engine, &solver->puzzle, &solver->settings.rules,
                                      &solver->message.text);
    *text = length > 0 ? (struct span){bytes, bytes + length} : span_of("");
    return solver->checker && text_fold(text, &solver->folded) ? TF24_OK : TF24_ERROR_MEMORY;
}

tf24_error tf24_moves(tf24_solver *solver, tf24_step_callback *callback, void *context)
{
    struct span none;
    tf24_error error = solver_check_puzzle(solver);
    error = error ? error : prepare(solver, &none, NULL, 0);
    return solver_return(
        solver, error
                    ? error
                    : moves_list(solver->checker, &(struct step_report){callback, context, false}));
}

tf24_error tf24_trace(tf24_solver *solver, const char *reply, size_t length,
                      tf24_step_callback *callback, void *context)
{
    struct span text;
    tf24_error error = solver_check_puzzle(solver);
    error = error ? error : prepare(solver, &text, reply, length);
    return solver_return(solver,
                         error ? error
                               : trace_reply(solver->checker, text,
                                             &(struct step_report){callback, context, false}));
}

tf24_error tf24_check_bytes(tf24_solver *solver, const char *answer, size_t length,
                            tf24_reason *reason)
{
    *reason = TF24_UNGRADED;
    struct span text;
    tf24_error error = prepare(solver, &text, answer, length);
    error = error ? error : solver_check_puzzle(solver);
    error = error ? error : check_answer(solver->checker, text, &solver->grading);
    if (!error) {
        *reason = solver->checker->reason;
        solver->message.template = tf24_message(solver);
        solver->message.count = 0;
    }
    return solver_return(solver, error);
}

tf24_error tf24_check(tf24_solver *solver, const char *answer, tf24_reason *reason)
{
    return tf24_check_bytes(solver, answer, answer ? strlen(answer) : 0, reason);
}

const char *tf24_answer_expression(const tf24_solver *solver)
{
    const struct checker *checker = solver->checker;
    return checker && checker->expression.length > 0 ? checker->expression.bytes : NULL;
}

mpq_srcptr tf24_answer_value(const tf24_solver *solver)
{
    return solver->checker ? solver->checker->value : NULL;
}

const char *tf24_answer_place(const tf24_solver *solver)
{
    return solver->checker ? place_name(solver->checker->place) : NULL;
}

int tf24_countdown_score(const tf24_solver *solver, mpq_srcptr value)
{
    static const struct {
        unsigned long within;
        int score;
    } awards[] = {{10, 5}, {5, 7}, {0, 10}};
    mpq_t miss;
    mpq_init(miss);
    mpq_sub(miss, value, puzzle_target(&solver->puzzle));
    mpq_abs(miss, miss);
    int score = 0;
    for (size_t i = 0; i < COUNT_OF(awards) && mpq_cmp_ui(miss, awards[i].within, 1) <= 0; i++)
        score = awards[i].score;
    mpq_clear(miss);
    return score;
}
