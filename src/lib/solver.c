/* A solver's life and its settings. */
#include "config.h"

#include "lib/solver.h"

#include "lib/check/checker.h"

#include <stdlib.h>

const char *tf24_version(void)
{
    return PACKAGE_VERSION;
}

tf24_solver *tf24_solver_new(void)
{
    tf24_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->settings = (struct settings){.rules.operators = ALL_OPERATORS,
                                         .jobs = 1,
                                         .memory = TF24_DEFAULT_MEMORY,
                                         .cancelled = &solver->cancelled};
    puzzle_init(&solver->puzzle);
    search_init(&solver->search, &solver->settings);
    trail_init(&solver->solution);
    for (size_t i = 0; i < COUNT_OF(solver->scratch); i++)
        mpq_init(solver->scratch[i]);
    return solver;
}

tf24_solver *solver_clone(const tf24_solver *solver, unsigned team_size)
{
    tf24_solver *clone = tf24_solver_new();
    if (clone) {
        clone->settings = solver->settings;
        clone->settings.jobs = team_size == 1 ? solver->settings.jobs : 1;
        clone->settings.memory /= team_size;
        clone->settings.progress = NULL;
        clone->verdicts.is_off = true;
        mpq_set(clone->puzzle.usual_target, solver->puzzle.usual_target);
    }
    return clone;
}

void tf24_solver_free(tf24_solver *solver)
{
    if (!solver)
        return;
    puzzle_free(&solver->puzzle);
    search_free(&solver->search);
    verdict_cache_clear(&solver->verdicts);
    trail_free(&solver->solution);
    buffer_free(&solver->formatted);
    buffer_free(&solver->message);
    buffer_free(&solver->folded);
    for (size_t i = 0; i < COUNT_OF(solver->scratch); i++)
        mpq_clear(solver->scratch[i]);
    checker_free(solver->checker);
    free(solver);
}

static bool is_in_range(tf24_option option, int64_t value)
{
    switch (option) {
    case TF24_OPTION_OPS:
        return value > 0 && value <= ALL_OPERATORS;
    case TF24_OPTION_NO_FRACTIONS:
    case TF24_OPTION_NO_NEGATIVES:
    case TF24_OPTION_SUBSET:
    case TF24_OPTION_CLOSEST:
    case TF24_OPTION_EXTRACT:
        return value == 0 || value == 1;
    case TF24_OPTION_FACES:
        return value == 0 || value == 10;
    case TF24_OPTION_JOBS:
        return value > 0 && value <= TF24_MAX_JOBS;
    case TF24_OPTION_TIMEOUT_MS:
        return value >= 0;
    case TF24_OPTION_MEMORY:
        return value > 0;
    }
    return false;
}

static void store_option(struct settings *settings, tf24_option option, int64_t value)
{
    switch (option) {
    case TF24_OPTION_OPS:
        settings->rules.operators = (unsigned)value;
        break;
    case TF24_OPTION_NO_FRACTIONS:
        settings->rules.no_fractions = value;
        break;
    case TF24_OPTION_NO_NEGATIVES:
        settings->rules.no_negatives = value;
        break;
    case TF24_OPTION_SUBSET:
        settings->rules.subset = value;
        break;
    case TF24_OPTION_CLOSEST:
        settings->closest = value;
        break;
    case TF24_OPTION_FACES:
        settings->faces_are_ten = value;
        break;
    case TF24_OPTION_EXTRACT:
        settings->extract = value;
        break;
    case TF24_OPTION_JOBS:
        settings->jobs = (unsigned)value;
        break;
    case TF24_OPTION_TIMEOUT_MS:
        settings->timeout = (double)value / 1000;
        break;
    case TF24_OPTION_MEMORY:
        settings->memory = (size_t)value;
        break;
    }
}

tf24_error tf24_set_option(tf24_solver *solver, tf24_option option, int64_t value)
{
    if (!is_in_range(option, value))
        return solver_fail(solver, TF24_ERROR_ARGUMENT, "option %u cannot be %lld",
                           (unsigned)option, (long long)value);
    const struct rules before = solver->settings.rules;
    store_option(&solver->settings, option, value);
    const struct rules *after = &solver->settings.rules;
    if (before.operators != after->operators || before.no_fractions != after->no_fractions ||
        before.no_negatives != after->no_negatives || before.subset != after->subset)
        verdict_cache_clear(&solver->verdicts);
    return TF24_OK;
}

void tf24_set_progress(tf24_solver *solver, tf24_progress_callback *callback, void *context)
{
    solver->settings.progress = callback;
    solver->settings.progress_context = context;
}

void tf24_cancel(tf24_solver *solver)
{
    atomic_store(&solver->cancelled, true);
}
