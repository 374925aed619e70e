/* How hard a puzzle is, and its level in a deck. */
#include "lib/api/solver.h"
#include "lib/deck/levels.h"

static uint64_t add_range(uint64_t key, struct range range)
{
    return scramble(key + ((uint64_t)(uint32_t)range.first << 32 | (uint32_t)range.last)) +
           range.is_set;
}

/* A fingerprint of all that the cuts depend on. */
static uint64_t cuts_key_of(const tf24_solver *solver, const tf24_deck *deck)
{
    uint64_t key = scramble(rational_hash(solver->puzzle.usual_target) + deck->kind) + deck->size;
    key = add_range(add_range(add_range(key, deck->numbers), deck->targets), deck->large);
    for (tf24_option option = 0; tf24_get_option(solver, option) >= 0; option++)
        if (option_is_rule(option))
            key = scramble(key + (uint64_t)tf24_get_option(solver, option));
    return LARGER(key, 1);
}

static tf24_error find_level(tf24_solver *solver, const tf24_deck *deck, double score,
                             tf24_level *level)
{
    const bool has_target = deck->targets.is_set ||
                            mpq_equal(puzzle_target(&solver->puzzle), solver->puzzle.usual_target);
    if (score == 0 || !has_target || !tf24_deck_holds(deck, solver)) {
        *level = score == 0 ? TF24_UNSOLVABLE : TF24_NO_LEVEL;
        return TF24_OK;
    }
    const uint64_t key = cuts_key_of(solver, deck);
    const tf24_error error = key == solver->cuts_key
                                 ? TF24_OK
                                 : levels_estimate(&solver->cuts, deck, &solver->settings,
                                                   solver->puzzle.usual_target, &solver->message);
    solver->cuts_key = error ? 0 : key;
    *level = error ? TF24_UNRATED : level_of(score, solver->cuts);
    return error;
}

tf24_error tf24_rate_in_deck(tf24_solver *solver, const tf24_deck *deck, tf24_level *level,
                             double *score)
{
    *level = TF24_UNRATED;
    *score = 0;
    tf24_error error = solver->puzzle.size <= TF24_MAX_RATED_NUMBERS
                           ? solver_check_puzzle(solver)
                           : error_say(&solver->message, TF24_ERROR_LIMIT,
                                       "only hands of up to %s numbers can be rated",
                                       AS_COUNT(TF24_MAX_RATED_NUMBERS));
    if (!error)
        error = rate_puzzle(solver->engine, &solver->puzzle, &solver->settings.rules, score);
    return solver_return(solver, error ? error : find_level(solver, deck, *score, level));
}

tf24_error tf24_rate(tf24_solver *solver, tf24_level *level, double *score)
{
    static const tf24_deck cards = {TF24_DECK_CARDS, .size = CLASSIC_SIZE};
    return tf24_rate_in_deck(solver, &cards, level, score);
}

tf24_error tf24_solution_effort(tf24_solver *solver, const tf24_solution *solution,
                                unsigned *effort)
{
    const char *text = NULL;
    *effort = 0;
    const tf24_error error = tf24_format(solver, solution, TF24_STYLE_MINIMAL, &text);
    if (error)
        return error;
    for (*effort = (unsigned)solver->puzzle.size; *text; text++)
        *effort += *text == '(';
    for (size_t i = 0; i < solution->length; i++)
        *effort += solution->steps[i].op->priority == PRIORITY_PRODUCT;
    return TF24_OK;
}

tf24_error tf24_effort(tf24_solver *solver, unsigned *effort)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    *effort = 0;
    const tf24_error error = tf24_find(solver, &verdict, &solution);
    return verdict == TF24_YES ? tf24_solution_effort(solver, solution, effort) : error;
}

bool tf24_is_classic(const tf24_solver *solver)
{
    return rate_is_fitted_to(&solver->puzzle);
}
