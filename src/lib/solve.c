/* The public questions: yes or no, one solution, all of them, and how many. */
#include "lib/search/forms.h"
#include "lib/solver.h"

#include <stdlib.h>

static tf24_error begin(tf24_solver *solver)
{
    if (atomic_load_explicit(solver->settings.cancelled, memory_order_relaxed))
        return solver_stop(solver, TF24_ERROR_CANCELLED);
    return solver_check_puzzle(solver);
}

/* Most small hands that are impossible are turned away here, before a search is set up. */
static bool may_be_solvable(const tf24_solver *solver)
{
    const struct puzzle *puzzle = &solver->puzzle;
    const struct settings *settings = &solver->settings;
    if (puzzle->size > SIEVE_LARGEST_HAND || settings->rules.subset || settings->tuning.plain)
        return true;
    struct sieve sieve = {.goal = lane_of(puzzle_target(puzzle)),
                          .count = puzzle->size,
                          .portable = settings->tuning.portable};
    for (size_t i = 0; i < puzzle->size; i++)
        sieve.cards[i] = lane_of(puzzle->cards[i].value);
    return sieve_passes(&sieve);
}

tf24_error solver_ask(tf24_solver *solver, enum keep keep, bool closest, struct findings *findings)
{
    *findings = (struct findings){0};
    tf24_error error = begin(solver);
    if (error || !(closest || may_be_solvable(solver)))
        return error;

    const struct puzzle *puzzle = &solver->puzzle;
    mpq_srcptr cards[TF24_MAX_NUMBERS];
    puzzle_sort_cards(solver->sorted, puzzle);
    for (size_t i = 0; i < puzzle->size; i++)
        cards[i] = solver->sorted[i]->value;
    const struct question question = {cards, puzzle->size, puzzle_target(puzzle), keep, closest};
    error = search_ask(&solver->search, &question, findings);
    return error ? solver_stop(solver, error) : TF24_OK;
}

tf24_error solver_adopt(tf24_solver *solver, const struct form *form, bool hits_target)
{
    const struct puzzle *puzzle = &solver->puzzle;
    if (trail_lay(&solver->solution, form, solver->sorted, puzzle->size, &solver->settings.rules) &&
        (bool)mpq_equal(form->value, puzzle_target(puzzle)) == hits_target)
        return TF24_OK;
    return solver_stop(solver, TF24_ERROR_INTERNAL);
}

static tf24_error find(tf24_solver *solver, enum keep keep, bool closest, tf24_verdict *verdict,
                       const tf24_solution **solution)
{
    struct findings findings;
    tf24_error error = solver_ask(solver, keep, closest, &findings);
    if (!error && findings.count > 0)
        error = solver_adopt(solver, findings.forms[0], findings.solvable);
    search_release(&solver->search);
    *verdict = error ? TF24_UNKNOWN : findings.solvable ? TF24_YES : TF24_NO;
    *solution = !error && findings.count > 0 ? &solver->solution : NULL;
    return error;
}

tf24_error tf24_find(tf24_solver *solver, tf24_verdict *verdict, const tf24_solution **solution)
{
    return find(solver, KEEP_SIMPLEST, solver->settings.closest, verdict, solution);
}

tf24_error tf24_solve(tf24_solver *solver, tf24_verdict *verdict)
{
    *verdict = TF24_UNKNOWN;
    tf24_error error = begin(solver);
    if (error)
        return error;
    struct verdict_key key = {0};
    const bool has_key = !solver->settings.tuning.plain && !solver->verdicts.is_off &&
                         verdict_key_of(&key, &solver->puzzle);
    if (has_key)
        *verdict = verdict_cache_find(&solver->verdicts, key);
    if (*verdict != TF24_UNKNOWN)
        return TF24_OK;

    const tf24_solution *solution = NULL;
    error = find(solver, KEEP_FIRST, false, verdict, &solution);
    if (!error && has_key && !verdict_cache_add(&solver->verdicts, key, *verdict)) {
        *verdict = TF24_UNKNOWN;
        error = solver_stop(solver, TF24_ERROR_MEMORY);
    }
    return error;
}

static int compare_forms(const void *first, const void *second)
{
    return form_compare(*(const struct form *const *)first, *(const struct form *const *)second);
}

tf24_error tf24_list(tf24_solver *solver, tf24_solution_callback *callback, void *context)
{
    struct findings findings;
    tf24_error error = solver_ask(solver, KEEP_DISTINCT, false, &findings);
    if (!error && findings.count > 1)
        qsort(findings.forms, findings.count, sizeof(struct form *), compare_forms);
    for (size_t i = 0; i < findings.count && !error; i++) {
        error = solver_adopt(solver, findings.forms[i], true);
        if (!error && !callback(context, &solver->solution))
            break;
    }
    search_release(&solver->search);
    return error;
}

tf24_error tf24_count(tf24_solver *solver, uint64_t *count)
{
    struct findings findings;
    tf24_error error = solver_ask(solver, KEEP_DISTINCT, false, &findings);
    for (size_t i = 0; i < findings.count && !error; i++)
        error = solver_adopt(solver, findings.forms[i], true);
    search_release(&solver->search);
    *count = error ? 0 : findings.count;
    return error;
}
