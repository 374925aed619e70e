/* Yes or no, one solution, all of them, how many, and how hard. */
#include "lib/api/solver.h"
#include "lib/rate/rate.h"
#include "lib/text/format.h"

tf24_error tf24_solve(tf24_solver *solver, tf24_verdict *verdict)
{
    *verdict = TF24_UNKNOWN;
    const tf24_error error = solver_check_puzzle(solver);
    return solver_return(solver,
                         error ? error : engine_decide(solver->engine, &solver->puzzle, verdict));
}

tf24_error tf24_find(tf24_solver *solver, tf24_verdict *verdict, const tf24_solution **solution)
{
    *verdict = TF24_UNKNOWN;
    *solution = NULL;
    const tf24_error error = solver_check_puzzle(solver);
    return solver_return(
        solver, error ? error : engine_find(solver->engine, &solver->puzzle, verdict, solution));
}

tf24_error tf24_list(tf24_solver *solver, tf24_solution_callback *callback, void *context)
{
    const tf24_error error = solver_check_puzzle(solver);
    return solver_return(solver, error
                                     ? error
                                     : engine_list(solver->engine, &solver->puzzle,
                                                   LIST_DISTINCT_BY_SIMPLICITY, callback, context));
}

tf24_error tf24_count(tf24_solver *solver, uint64_t *count)
{
    *count = 0;
    const tf24_error error = solver_check_puzzle(solver);
    return solver_return(solver,
                         error ? error : engine_count(solver->engine, &solver->puzzle, count));
}

tf24_error tf24_rate(tf24_solver *solver, tf24_level *level, double *score)
{
    *level = TF24_UNRATED;
    *score = 0;
    const tf24_error error =
        solver->puzzle.size <= TF24_MAX_RATED_NUMBERS
            ? solver_check_puzzle(solver)
            : error_say(&solver->message, TF24_ERROR_LIMIT,
                        "only hands of up to %d numbers can be rated", TF24_MAX_RATED_NUMBERS);
    return solver_return(
        solver, error ? error : rate_puzzle(solver->engine, &solver->puzzle, level, score));
}

bool tf24_is_classic(const tf24_solver *solver)
{
    const struct puzzle *puzzle = &solver->puzzle;
    bool is_classic =
        puzzle->size == CLASSIC_SIZE && mpq_cmp_ui(puzzle_target(puzzle), CLASSIC_TARGET, 1) == 0;
    for (size_t i = 0; i < puzzle->size && is_classic; i++) {
        int64_t rank = 0;
        is_classic = rational_to_word(&rank, puzzle->cards[i].value, HIGHEST_RANK) && rank > 0;
    }
    return is_classic;
}

static tf24_error format(tf24_solver *solver, const tf24_solution *solution, tf24_style style,
                         size_t first_step, const char **text)
{
    *text = NULL;
    if (!engine_owns(solver->engine, solution) || (unsigned)style > TF24_STYLE_LATEX)
        return solver_fail(solver, error_say(&solver->message, TF24_ERROR_ARGUMENT,
                                             "no such style, or no such solution"));
    buffer_clear(&solver->solution_text);
    format_solution(&solver->solution_text, solution, &solver->puzzle, style, first_step);
    if (solver->solution_text.failed)
        return solver_fail(solver, TF24_ERROR_MEMORY);
    *text = buffer_text(&solver->solution_text);
    return TF24_OK;
}

tf24_error tf24_format(tf24_solver *solver, const tf24_solution *solution, tf24_style style,
                       const char **text)
{
    return format(solver, solution, style, 0, text);
}

tf24_error tf24_hint(tf24_solver *solver, const tf24_solution *solution, size_t steps,
                     const char **text)
{
    const size_t length = engine_owns(solver->engine, solution) ? solution->length : 0;
    return format(solver, solution, TF24_STYLE_STEPS, length - SMALLER(steps, length), text);
}

mpq_srcptr tf24_solution_value(const tf24_solution *solution)
{
    return operand_value(solution->whole);
}

size_t tf24_solution_steps(const tf24_solution *solution)
{
    return solution->length;
}

tf24_operator tf24_solution_step(const tf24_solution *solution, size_t index, mpq_srcptr *left,
                                 mpq_srcptr *right, mpq_srcptr *result)
{
    const struct step *step = &solution->steps[index];
    *left = operand_value(step->left);
    *right = operand_value(step->right);
    *result = step->result;
    return step->op->id;
}
