#include "cli/commands/deck_options.h"

#include "base/basics.h"
#include "cli/console.h"
#include "cli/hands.h"
#include "cli/interrupt.h"

#include <unistd.h>

static tf24_error exclude_puzzle(struct job *job)
{
    return tf24_deck_exclude(job->task->context, job->solver);
}

/* A puzzle that was missed could end up in both sets, so any bad line is fatal. */
static void exclude_files(tf24_deck *deck, const struct options *options)
{
    struct options reading = *options;
    reading.files = options->excluded_files;
    reading.size = 0;
    reading.jobs = 1;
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
    tf24_deck *deck =
        must_have(tf24_deck_new(given[OPTION_COUNTDOWN] ? TF24_DECK_COUNTDOWN : TF24_DECK_CARDS));
    if (given[OPTION_SIZE])
        tf24_deck_set_size(deck, options->size);
    if (given[OPTION_FROM])
        tf24_deck_set_numbers(deck, options->from.first, options->from.last);
    if (options->has_target_range)
        tf24_deck_set_targets(deck, options->targets.first, options->targets.last);
    if (given[OPTION_EXCLUDE])
        exclude_files(deck, options);
    return deck;
}

uint64_t seed_from_options(const struct options *options)
{
    if (options->given[OPTION_SEED])
        return options->seed;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble(scramble((uint64_t)now.tv_sec) + (uint64_t)now.tv_nsec) + (uint64_t)getpid();
}

enum status deck_outcome(const tf24_solver *solver, tf24_error error)
{
    if (error && !interrupt_happened())
        console_warn("%s", tf24_message(solver));
    return error ? status_of_failure(error) : STATUS_YES;
}
