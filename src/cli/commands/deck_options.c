#include "cli/commands/deck_options.h"

#include "base/basics.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"
#include "cli/stream/hands.h"

#include <unistd.h>

struct exclusion {
    tf24_deck *deck;
    bool is_of_hands;
    const char *only_target; /* that is dealt; NULL for a range */
    size_t read;
    size_t without_target;
    size_t dealable;
};

static tf24_error exclude_puzzle(struct job *job)
{
    struct exclusion *exclusion = job->task->context;
    tf24_solver *solver = job->solver;
    if (exclusion->is_of_hands)
        return tf24_deck_exclude_hand(exclusion->deck, solver);
    exclusion->read++;
    exclusion->without_target += !tf24_has_own_target(solver);
    exclusion->dealable +=
        tf24_deck_holds(exclusion->deck, solver) &&
        (!exclusion->only_target ||
         strcmp(exclusion->only_target, number_text(solver, tf24_target(solver))) == 0);
    return tf24_deck_exclude(exclusion->deck, solver);
}

static void tell_what_applies(const struct exclusion *exclusion, const char *path)
{
    const char *name = strcmp(path, "-") == 0 ? "stdin" : path;
    static const char advice[] = "--exclude-hands leaves a hand out for every target";
    if (!exclusion->only_target && exclusion->without_target > 0)
        console_warn("%s: note: hands without a target (%zu) are excluded for 24 only, and %zu of "
                     "its %zu puzzles could have been dealt; %s",
                     name, exclusion->without_target, exclusion->dealable, exclusion->read, advice);
    else if (exclusion->dealable == 0 && exclusion->read > 0)
        console_warn("%s: note: 0 of its %zu puzzles could have been dealt; %s", name,
                     exclusion->read, advice);
}

/* A puzzle that was missed could end up in both sets, so any bad line is fatal. */
static void exclude_files(tf24_deck *deck, const struct options *options, enum option option)
{
    struct options reading = *options;
    reading.of[OPTION_JOBS].number = 1;
    reading.input.size = 0;
    for (size_t i = 0; i < options->of[option].texts.count; i++) {
        const char **path = &options->of[option].texts.items[i];
        reading.of[OPTION_FILE].texts = (struct words){1, path};
        tf24_solver *solver = options_new_solver(&reading);
        char *target = must_have(strdup(number_text(solver, tf24_target(solver))));
        struct exclusion exclusion = {deck, option == OPTION_EXCLUDE_HANDS,
                                      .only_target =
                                          deck_has_target_range(options) ? NULL : target};
        const struct task task = {exclude_puzzle, NULL, "", .context = &exclusion};
        if (hands_run(&reading, &task, solver, NULL) != STATUS_YES)
            console_fail("nothing was dealt, as not all of the puzzles to exclude could be read");
        tell_what_applies(&exclusion, *path);
        tf24_solver_free(solver);
        free(target);
    }
}

tf24_deck *deck_from_options(const struct options *options)
{
    const bool *given = options->given;
    const struct option_value *of = options->of;
    tf24_deck *deck =
        must_have(tf24_deck_new(given[OPTION_COUNTDOWN] ? TF24_DECK_COUNTDOWN : TF24_DECK_CARDS));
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
