/* The handle behind the public interface. */
#ifndef LIB_SOLVER_H
#define LIB_SOLVER_H

#include "lib/puzzle.h"
#include "lib/search/question.h"
#include "lib/trail.h"
#include "lib/verdict_cache.h"

struct tf24_solver {
    struct settings settings;
    atomic_bool cancelled;
    struct puzzle puzzle;
    const struct card *sorted[TF24_MAX_NUMBERS]; /* as of the last search */
    struct search search;
    struct verdict_cache verdicts;
    tf24_solution solution;
    struct buffer formatted;
    struct buffer message;
    struct buffer folded; /* the text being read */
    mpq_t scratch[TF24_MAX_NUMBERS];
    struct checker *checker; /* made for the first answer */
};

/* A solver for one of `team_size` threads, with the same rules, target and cancellation. */
tf24_solver *solver_clone(const tf24_solver *solver, unsigned team_size);

/* These set the message and return the error. */
tf24_error solver_fail(tf24_solver *solver, tf24_error error, const char *format, ...)
    PRINTF_LIKE(3, 4);
tf24_error solver_stop(tf24_solver *solver, tf24_error error);

/* For a message that the caller has built. */
tf24_error solver_failed(tf24_solver *solver, tf24_error error);

tf24_error solver_check_size(tf24_solver *solver, size_t size);

/* That there is a hand, and that the rules allow its numbers and its target. */
tf24_error solver_check_puzzle(tf24_solver *solver);

/* Searches the solver's puzzle. search_release must follow, even after an error. */
tf24_error solver_ask(tf24_solver *solver, enum keep keep, bool closest, struct findings *findings);

/* Makes the form the solver's solution, if GMP bears it out. */
tf24_error solver_adopt(tf24_solver *solver, const struct form *form, bool hits_target);

#endif
