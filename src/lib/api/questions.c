/* Yes or no, one solution, all of them, how many, and all that a hand can make. */
#include "lib/api/solver.h"

#include <stdlib.h>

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
    return solver_return(
        solver, error ? error : engine_list(solver->engine, &solver->puzzle, callback, context));
}

tf24_error tf24_list_closest(tf24_solver *solver, tf24_solution_callback *callback, void *context)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *nearest = NULL;
    const tf24_error error = tf24_find(solver, &verdict, &nearest);
    if (!nearest)
        return error;
    mpq_set(solver->scratch[0], operand_value(nearest->whole));
    const struct puzzle puzzle = puzzle_with_target(&solver->puzzle, solver->scratch[0]);
    return solver_return(solver, engine_list(solver->engine, &puzzle, callback, context));
}

struct value_listing {
    tf24_value_callback *callback;
    void *context;
};

static bool list_value(void *context, const tf24_solution *solution)
{
    const struct value_listing *listing = context;
    return listing->callback(listing->context, operand_value(solution->whole), solution);
}

static tf24_error list_missing(tf24_solver *solver, struct range range,
                               struct value_listing listing)
{
    enum { MOST_MISSING = 10000000 };
    if (range_length(range) > MOST_MISSING)
        return error_say(&solver->message, TF24_ERROR_LIMIT,
                         "missing numbers are listed for a range of at most %s",
                         AS_COUNT(MOST_MISSING));
    bool *reached = calloc((size_t)range_length(range), sizeof *reached);
    const tf24_error error =
        reached ? engine_mark(solver->engine, &solver->puzzle, range, reached) : TF24_ERROR_MEMORY;
    struct word_view view;
    for (int64_t target = range.first; target <= range.last && !error; target++)
        if (!reached[target - range.first] &&
            !listing.callback(listing.context, rational_view(&view, target), NULL))
            break;
    free(reached);
    return error;
}

static tf24_error check_reach(tf24_solver *solver, tf24_reach_kind kind, struct range range)
{
    if ((unsigned)kind > TF24_REACH_MISSING || (range.is_set && range.first > range.last))
        return error_say(&solver->message, TF24_ERROR_ARGUMENT, "no such kind of list, or range");
    /* The target plays no part, so the rules need not allow it. */
    const struct puzzle hand = puzzle_with_target(&solver->puzzle, solver->puzzle.cards[0].value);
    const tf24_error error = puzzle_check(&hand, &solver->settings.rules, &solver->message);
    return error ? error : puzzle_check_bound(&hand, tf24_bound(solver), &solver->message);
}

tf24_error tf24_reach(tf24_solver *solver, tf24_reach_kind kind, int32_t first, int32_t last,
                      tf24_value_callback *callback, void *context)
{
    const struct range range = {kind != TF24_REACH_ALL, first, last};
    struct value_listing listing = {callback, context};
    tf24_error error = check_reach(solver, kind, range);
    if (!error)
        error = kind == TF24_REACH_MISSING
                    ? list_missing(solver, range, listing)
                    : engine_reach(solver->engine, &solver->puzzle, range, list_value, &listing);
    return solver_return(solver, error);
}

tf24_error tf24_reach_count(tf24_solver *solver, tf24_reach_kind kind, int32_t first, int32_t last,
                            uint64_t *count)
{
    const struct range range = {kind != TF24_REACH_ALL, first, last};
    uint64_t made = 0;
    tf24_error error = check_reach(solver, kind, range);
    error = error ? error : engine_count_values(solver->engine, &solver->puzzle, range, &made);
    *count = error ? 0 : kind == TF24_REACH_MISSING ? range_length(range) - made : made;
    return solver_return(solver, error);
}

tf24_error tf24_count(tf24_solver *solver, uint64_t *count)
{
    *count = 0;
    const tf24_error error = solver_check_puzzle(solver);
    return solver_return(solver,
                         error ? error : engine_count(solver->engine, &solver->puzzle, count));
}
