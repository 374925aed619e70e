/* Yes or no, one solution, all of them, how many, and all that a hand can make. */
#include "lib/api/solver.h"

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

tf24_error tf24_list_closest(tf24_solver *solver, tf24_solution_callback *callback, void *context)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *nearest = NULL;
    const tf24_error error = tf24_find(solver, &verdict, &nearest);
    if (!nearest)
        return error;
    struct puzzle *puzzle = &solver->puzzle;
    const bool had_own_target = puzzle->has_own_target;
    mpq_set(solver->scratch[0], operand_value(nearest->whole));
    mpq_swap(puzzle->own_target, solver->scratch[0]);
    puzzle->has_own_target = true;
    const tf24_error listed = tf24_list(solver, callback, context);
    mpq_swap(puzzle->own_target, solver->scratch[0]);
    puzzle->has_own_target = had_own_target;
    return listed;
}

struct value_listing {
    tf24_value_callback *callback;
    void *context;
    bool lists_missing;
    bool goes_on;
    int64_t next; /* of the range */
};

static void list_missing_below(struct value_listing *listing, int64_t end)
{
    struct word_view view;
    for (; listing->next < end && listing->goes_on; listing->next++)
        listing->goes_on =
            listing->callback(listing->context, rational_view(&view, listing->next), NULL);
    listing->next++;
}

static bool list_value(void *context, const tf24_solution *solution)
{
    struct value_listing *listing = context;
    const mpq_srcptr value = operand_value(solution->whole);
    if (listing->lists_missing)
        list_missing_below(listing, (int64_t)rational_wrap(value).numerator);
    else
        listing->goes_on = listing->callback(listing->context, value, solution);
    return listing->goes_on;
}

tf24_error tf24_reach(tf24_solver *solver, tf24_reach_kind kind, int32_t first, int32_t last,
                      tf24_value_callback *callback, void *context)
{
    enum { MOST_MISSING = 10000000 };
    const struct range range = {kind != TF24_REACH_ALL, first, last};
    struct value_listing listing = {callback, context, kind == TF24_REACH_MISSING, true, first};
    tf24_error error = solver_check_puzzle(solver);
    if ((unsigned)kind > TF24_REACH_MISSING || (range.is_set && first > last))
        error = error_say(&solver->message, TF24_ERROR_ARGUMENT, "no such kind of list, or range");
    else if (listing.lists_missing && range_length(range) > MOST_MISSING)
        error = error_say(&solver->message, TF24_ERROR_LIMIT,
                          "missing numbers are listed for a range of at most %s",
                          AS_COUNT(MOST_MISSING));
    error =
        error ? error : engine_reach(solver->engine, &solver->puzzle, range, list_value, &listing);
    if (!error && listing.lists_missing)
        list_missing_below(&listing, (int64_t)last + 1);
    return solver_return(solver, error);
}

tf24_error tf24_count(tf24_solver *solver, uint64_t *count)
{
    *count = 0;
    const tf24_error error = solver_check_puzzle(solver);
    return solver_return(solver,
                         error ? error : engine_count(solver->engine, &solver->puzzle, count));
}
