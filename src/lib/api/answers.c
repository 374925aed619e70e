/* Grading answers. */
#include "lib/api/solver.h"
#include "lib/text/fold.h"

tf24_error tf24_check_bytes(tf24_solver *solver, const char *answer, size_t length,
                            tf24_reason *reason)
{
    *reason = TF24_UNGRADED;
    if (!solver->checker)
        solver->checker =
            checker_new(solver->engine, &solver->puzzle, &solver->settings.rules, &solver->message);
    struct span text = length > 0 ? (struct span){answer, answer + length} : span_of("");
    if (!solver->checker || !text_fold(&text, &solver->folded))
        return solver_fail(solver, TF24_ERROR_MEMORY);
    const tf24_error error = check_answer(solver->checker, text, &solver->grading);
    if (!error)
        *reason = solver->checker->reason;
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
    return solver->checker && solver->checker->has_value ? solver->checker->value : NULL;
}
