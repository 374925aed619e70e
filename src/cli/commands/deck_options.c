#include "cli/commands/deck_options.h"

#include "base/basics.h"
#include "cli/input/source.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"
#include "cli/stream/hands.h"

#include <unistd.h>

struct exclusion {
    tf24_deck *deck;
    bool is_of_hands;
    bool has_range;
    const char *target; /* that is dealt, or the first of the range */
    size_t read;
    size_t dealable;
};

static tf24_error exclude_puzzle(struct job *job)
{
    struct exclusion *exclusion = job->task->context;
    tf24_solver *solver = job->solver;
    const tf24_error error =
        (exclusion->is_of_hands ? tf24_deck_exclude_hand
                                : tf24_deck_exclude_as_given)(exclusion->deck, solver);
    if (error == TF24_ERROR_AMBIGUOUS)
        return job_refuse(job, FAULT_OF_FILE,
                          "%s; give --target-last, or write = before the target",
                          tf24_message(solver));
    if (exclusion->is_of_hands || (exclusion->has_range && !tf24_has_own_target(solver)))
        tf24_set_own_target_text(solver, exclusion->target);
    exclusion->read++;
    exclusion->dealable +=
        tf24_deck_holds(exclusion->deck, solver) &&
        (exclusion->has_range ||
         strcmp(exclusion->target, number_text(solver, tf24_target(solver))) == 0);
    return error;
}

/* A puzzle that was missed could end up in both sets, so any bad line is fatal. */
static void exclude_files(tf24_deck *deck, const struct options *options, enum option option)
{
    int32_t first = 0;
    const bool has_range = tf24_deck_get_targets(deck, &first, &(int32_t){0});
    struct options reading = *options;
    reading.of[OPTION_JOBS].number = 1;
    reading.operands.count = 0;
    reading.input.size = 0;
    reading.input.has_stated_target = true; /* without its target, more is left out and not less */
    for (size_t i = 0; i < options->of[option].texts.count; i++) {
        const char **path = &options->of[option].texts.items[i];
        reading.of[OPTION_FILE].texts = (struct words){1, path};
        tf24_solver *solver = options_new_solver(&reading);
        struct buffer target = {0};
        if (has_range)
            buffer_printf(&target, "%d", (int)first);
        else
            buffer_add_text(&target, number_text(solver, tf24_target(solver)));
        struct exclusion exclusion = {deck, option == OPTION_EXCLUDE_HANDS, has_range,
                                      .target = must_have_text(&target)};
        const struct task task = {exclude_puzzle, NULL, "", .context = &exclusion};
        if (hands_run(&reading, &task, solver, NULL) != STATUS_YES)
            console_fail("nothing was dealt, as not all of the puzzles to exclude could be read");
        if (exclusion.dealable == 0 && exclusion.read > 0)
            console_fail("%s: none of its puzzles could be dealt anyway; "
                         "to leave a hand out for every target, give --exclude-hands",
                         source_name(*path));
        tf24_solver_free(solver);
        buffer_free(&target);
    }
}

tf24_deck *deck_from_options(const struct options *options)
{
    const bool *given = options->given;
    const struct option_value *of = options->of;
    tf24_deck *deck = must_have(tf24_deck_new(tf24_preset_deck(options->game)));
    if (given[OPTION_SIZE])
        tf24_deck_set_size(deck, options->input.size);
    if (given[OPTION_LARGE])
        tf24_deck_set_large(deck, (size_t)of[OPTION_LARGE].number);
    if (given[OPTION_FROM])
        tf24_deck_set_numbers(deck, of[OPTION_FROM].first, of[OPTION_FROM].last);
    if (of[OPTION_TARGET].is_range)
        tf24_deck_set_targets(deck, of[OPTION_TARGET].first, of[OPTION_TARGET].last);
    if (!given[OPTION_TARGET])
        tf24_deck_set_usual_targets(deck);
    exclude_files(deck, options, OPTION_EXCLUDE);
    exclude_files(deck, options, OPTION_EXCLUDE_HANDS);
    return deck;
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
    if (options->given[OPTION_MIXED])
        wanted = TF24_WANT_MIXED;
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
