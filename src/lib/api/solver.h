/* The handle behind the public interface. */
#pragma once

#include "lib/check/shared/checker.h"
#include "lib/rate/rate.h"
#include "lib/text/hand.h"

struct tf24_solver {
    struct settings settings;
    struct hand_syntax syntax;
    struct grading grading;
    atomic_bool cancelled;
    struct puzzle puzzle;
    struct engine *engine;
    struct checker *checker; /* made for the first answer */
    struct message message;
    struct cuts cuts;  /* of the deck that was last rated against */
    uint64_t cuts_key; /* a fingerprint of that deck, with the rules and the target; 0 for none */
    struct buffer folded; /* the text being read */
    struct buffer solution_text;
    struct buffer number_text;
    mpq_t scratch[TF24_MAX_NUMBERS];
};

bool option_is_rule(tf24_option option);

/* Every error leaves the library through this, which adds a message where there is none yet. */
tf24_error solver_fail(tf24_solver *solver, tf24_error error);

/* Text in `number_text`, or NULL if memory ran out while it was written. */
static inline const char *solver_short_text(const tf24_solver *handle)
{
    return handle->number_text.failed ? NULL : buffer_text(&handle->number_text);
}

static inline tf24_error solver_return(tf24_solver *handle, tf24_error error)
{
    return error ? solver_fail(handle, error) : TF24_OK;
}

static inline tf24_error solver_check_puzzle(tf24_solver *handle)
{
    const struct rules *rules = &handle->settings.rules;
    const tf24_error error = puzzle_check(&handle->puzzle, rules, &handle->message);
    return error || rules_bound(rules) == 0
               ? error
               : puzzle_check_bound(&handle->puzzle, rules_bound(rules), &handle->message);
}
