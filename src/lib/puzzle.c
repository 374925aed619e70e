#include "lib/puzzle.h"

#include "lib/solver.h"

enum { CLASSIC_TARGET = 24 };

void puzzle_init(struct puzzle *puzzle)
{
    *puzzle = (struct puzzle){0};
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_init(puzzle->cards[i].value);
    mpq_inits(puzzle->usual_target, puzzle->own_target, NULL);
    mpq_set_ui(puzzle->usual_target, CLASSIC_TARGET, 1);
}

void puzzle_free(struct puzzle *puzzle)
{
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_clear(puzzle->cards[i].value);
    mpq_clears(puzzle->usual_target, puzzle->own_target, NULL);
    buffer_free(&puzzle->texts);
}

void puzzle_clear_hand(struct puzzle *puzzle)
{
    puzzle->size = 0;
    puzzle->has_own_target = false;
    buffer_clear(&puzzle->texts);
}

static bool comes_before(const struct puzzle *puzzle, const struct card *a, const struct card *b)
{
    const int order = rational_compare(a->value, b->value);
    return order != 0 ? order < 0 : strcmp(card_text(puzzle, a), card_text(puzzle, b)) < 0;
}

void puzzle_sort_cards(const struct card **sorted, const struct puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->size; i++) {
        size_t place = i;
        for (; place > 0 && comes_before(puzzle, &puzzle->cards[i], sorted[place - 1]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = &puzzle->cards[i];
    }
}

/* Callers' rationals need not be in lowest terms. */
static tf24_error copy_number(tf24_solver *solver, mpq_ptr copy, mpq_srcptr number)
{
    if (!number || mpz_sgn(mpq_denref(number)) == 0)
        return solver_fail(solver, TF24_ERROR_ARGUMENT, "a number is missing or divides by zero");
    mpz_set(mpq_numref(copy), mpq_numref(number));
    mpz_set(mpq_denref(copy), mpq_denref(number));
    if (!rational_is_whole(copy))
        mpq_canonicalize(copy);
    return TF24_OK;
}

tf24_error tf24_set_hand(tf24_solver *solver, const mpq_srcptr *numbers, size_t count)
{
    struct puzzle *puzzle = &solver->puzzle;
    puzzle_clear_hand(puzzle);
    tf24_error error = solver_check_size(solver, count);
    /* The numbers may be the solver's own, in another order. */
    for (size_t i = 0; i < count && !error; i++)
        error = copy_number(solver, solver->scratch[i], numbers ? numbers[i] : NULL);
    if (error)
        return error;
    for (size_t i = 0; i < count; i++) {
        mpq_swap(puzzle->cards[i].value, solver->scratch[i]);
        puzzle->cards[i].spelling = SPELLED_WHOLE;
    }
    puzzle->size = count;
    return TF24_OK;
}

tf24_error tf24_set_target(tf24_solver *solver, mpq_srcptr target)
{
    const tf24_error error = copy_number(solver, solver->puzzle.usual_target, target);
    if (!error)
        solver->puzzle.has_own_target = false;
    return error;
}

size_t tf24_hand_size(const tf24_solver *solver)
{
    return solver->puzzle.size;
}

mpq_srcptr tf24_hand_number(const tf24_solver *solver, size_t index)
{
    return index < solver->puzzle.size ? solver->puzzle.cards[index].value : NULL;
}

mpq_srcptr tf24_target(const tf24_solver *solver)
{
    return puzzle_target(&solver->puzzle);
}
