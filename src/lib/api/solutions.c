/* Reading a solution: as text, as steps, or as a tree. */
#include "lib/api/solver.h"
#include "lib/text/format.h"

static tf24_error format(tf24_solver *solver, const tf24_solution *solution, tf24_style style,
                         size_t first_step, const char **text)
{
    *text = NULL;
    if (!engine_owns(solver->engine, solution) || (unsigned)style > TF24_STYLE_PRETTY)
        return solver_fail(solver, error_say(&solver->message, TF24_ERROR_ARGUMENT,
                                             "no such style, or no such solution"));
    buffer_clear(&solver->solution_text);
    format_solution(&solver->solution_text, solution, &solver->puzzle, &solver->settings.rules,
                    style, first_step);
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

const tf24_node *tf24_solution_tree(const tf24_solution *solution)
{
    return &solution->whole;
}

mpq_srcptr tf24_node_value(const tf24_node *node)
{
    return operand_value(*node);
}

tf24_operator tf24_node_step(const tf24_node *node, const tf24_node **left, const tf24_node **right)
{
    const struct step *step = node->step;
    *left = step ? &step->left : NULL;
    *right = step && step->op->position == POSITION_BETWEEN ? &step->right : NULL;
    return step ? step->op->id : 0;
}

const char *tf24_node_text(tf24_solver *solver, const tf24_node *node)
{
    buffer_clear(&solver->number_text);
    format_number(&solver->number_text, *node, &solver->puzzle);
    return solver_short_text(solver);
}
