#include "cli/commands/deck_options.h"

#include "base/basics.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"
#include "cli/stream/hands.h"

#include <unistd.h>

static tf24_error exclude_puzzle(struct job *job)
{
    return tf24_deck_exclude(job->task->context, job->solver);
}

/* A puzzle that was missed could end up in both sets, so any bad line is fatal. */
static void exclude_files(tf24_deck *deck, const struct options *options)
{
    struct options reading = *options;
    reading.of[OPTION_FILE] = options->of[OPTION_EXCLUDE];
    reading.of[OPTION_JOBS].number = 1;
    reading.size = 0;
    const struct task task = {exclude_puzzle, NULL, deck};
    tf24_solver *solver = options_new_solver(&reading);
    const enum status status = hands_run(&reading, &task, solver).status;
    tf24_solver_free(solver);
    if (status != STATUS_YES)
        console_fail("nothing was dealt, as not all of the puzzles to exclude could be read");
}

tf24_deck *deck_from_options(const struct options *options)
{
    const bool *given = options->given;
    const struct option_value *of = options->of;
    tf24_deck *deck =
        must_have(tf24_deck_new(given[OPTION_COUNTDOWN] ? TF24_DECK_COUNTDOWN : TF24_DECK_CARDS));
    if (given[OPTION_SIZE])
        tf24_deck_set_size(deck, options->size);
    if (given[OPTION_FROM])
        tf24_deck_set_numbers(deck, of[OPTION_FROM].first, of[OPTION_FROM].last);
    if (of[OPTION_TARGET].is_range)
        tf24_deck_set_targets(deck, of[OPTION_TARGET].first, of[OPTION_TARGET].last);
    if (!given[OPTION_TARGET])
        tf24_deck_set_usual_targets(deck);
    if (given[OPTION_EXCLUDE])
        exclude_files(deck, options);
    return deck;
}

bool deck_has_target_range(const struct options *options)
{
    return options->given[OPTION_TARGET] ? options->of[OPTION_TARGET].is_range
                                         : options->given[OPTION_COUNTDOWN];
}

static uint64_t seed_from_options(const struct options *options)
{
    if (options->given[OPTION_SEED])
        return options->of[OPTION_SEED].number;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble(scramble((uint64_t)now.tv_sec) + (uint64_t)now.tv_nsec) + (uint64_t)getpid();
}

tf24_error dealer_from_options(tf24_dealer **dealer, const tf24_deck *deck,
                               const struct options *options, tf24_solver *solver)
{
    tf24_wanted wanted =
        options->given[OPTION_UNSOLVABLE] ? TF24_WANT_UNSOLVABLE : TF24_WANT_SOLVABLE;
    if (options->given[OPTION_LEVEL])
        wanted = (tf24_wanted)(TF24_WANT_EASY + options->of[OPTION_LEVEL].number);
    return tf24_dealer_new(solver, deck, wanted, seed_from_options(options), dealer);
}

enum status deck_outcome(tf24_solver *solver, tf24_error error)
{
    if (error && !interrupt_happened())
        console_warn("%s", tf24_message(solver));
    return error ? status_of_failure(error) : STATUS_YES;
}
