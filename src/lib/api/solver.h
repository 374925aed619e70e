/* The handle behind the public interface. */
#pragma once

#include "lib/check/check.h"
#include "lib/text/hand.h"

struct tf24_solver {
    struct settings settings;
    struct hand_syntax syntax;
    struct grading grading;
    atomic_bool cancelled;
    struct puzzle puzzle;
    struct engine *engine;
    struct checker *checker; /* made for the first answer */
    struct buffer message;
    struct buffer folded; /* the text being read */
    struct buffer solution_text;
    struct buffer number_text;
    mpq_t scratch[TF24_MAX_NUMBERS];
};

/* Every error leaves the library through this, which words those that have no message yet. */
tf24_error solver_fail(tf24_solver *solver, tf24_error error);

static inline tf24_error solver_return(tf24_solver *handle, tf24_error error)
{
    return error ? solver_fail(handle, error) : TF24_OK;
}

static inline tf24_error solver_check_puzzle(tf24_solver *handle)
{
    return puzzle_check(&handle->puzzle, &handle->settings.rules, &handle->message);
}
