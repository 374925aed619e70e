#include "lib/deck/census.h"

#include "lib/deck/pool.h"
#include "lib/engine/forward/sweep.h"
#include "lib/engine/gate.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_TARGETS = 100000,
    SMALLEST_BATCH = 128,
    LARGEST_BATCH = 4096,
    BATCHES_FOR_PROGRESS = 100
};

static const double most_puzzles = 1e15;

/* Each thread keeps its own tally, and the tallies are added up at the end. */
struct thread_tally {
    tf24_tally *rows; /* one for each target, then the totals */
    bool *reached;    /* these two are for the hand being searched */
    uint64_t *solutions;
};

struct census {
    const struct settings *settings;
    size_t targets;
    bool counts_solutions;
    struct card_counts counts;
    struct pool pool;
    struct sweep *sweep;
    struct thread_tally tallies[TF24_MAX_JOBS];
    struct hand batch[LARGEST_BATCH];
};

static void enter_hand(const struct census *census, unsigned thread, const struct hand *hand,
                       const bool *reached)
{
    tf24_tally *rows = census->tallies[thread].rows;
    const uint64_t deals = card_counts_total_deals(&census->counts, hand);
    bool is_perfect = true;
    for (size_t i = 0; i < census->targets; i++) {
        rows[i].hands++;
        rows[i].deals += deals;
        rows[i].solvable_hands += reached[i];
        rows[i].solvable_deals += reached[i] * deals;
        is_perfect &= reached[i];
    }
    rows[census->targets].perfect_hands += is_perfect;
}

/* Settles the targets that the sweep, if there is one, has not: one by one, or by listing all that
 * the hand makes. Then only those that it makes have solutions to count. */
static tf24_error settle_targets(struct census *census, unsigned index, const struct hand *hand)
{
    const struct thread_tally *tally = &census->tallies[index];
    struct pool_thread *thread = &census->pool.threads[index];
    size_t unsettled = census->targets;
    if (!census->sweep)
        memset(tally->reached, 0, census->targets * sizeof *tally->reached);
    else if (!sweep_finish_hand(census->sweep, index, hand, tally->reached))
        return TF24_ERROR_MEMORY;
    else if (sweep_is_complete(census->sweep))
        unsettled = (size_t) - (int64_t)SMALLER(census->counts.targets.first, 0);
    size_t missing = 0;
    for (size_t i = 0; i < unsettled; i++)
        missing += !tally->reached[i];
    const bool is_listed = gate_lists_for_census(census->settings, hand->size, missing);
    if (is_listed) {
        card_counts_set_puzzle(&census->counts, hand, 0, &thread->puzzle);
        const tf24_error error =
            engine_mark(thread->engine, &thread->puzzle, census->counts.targets, tally->reached);
        if (error)
            return error;
        memset(tally->solutions, 0,
               census->counts_solutions ? census->targets * sizeof *tally->solutions : 0);
    }
    for (size_t i = 0; i < unsettled && (!is_listed || census->counts_solutions); i++) {
        if (tally->reached[i] != is_listed)
            continue;
        card_counts_set_puzzle(&census->counts, hand, i, &thread->puzzle);
        tf24_verdict verdict = TF24_UNKNOWN;
        tf24_error error = census->counts_solutions
                               ? engine_count(thread->engine, &thread->puzzle, &tally->solutions[i])
                               : engine_decide(thread->engine, &thread->puzzle, &verdict);
        if (error || (census->settings->timeout_ms && (error = engine_poll(thread->engine))))
            return error;
        tally->reached[i] = verdict == TF24_YES || tally->solutions[i] > 0;
    }
    for (size_t i = 0; i < census->targets && census->counts_solutions; i++)
        tally->rows[i].solutions += tally->solutions[i];
    enter_hand(census, index, hand, tally->reached);
    return TF24_OK;
}

/* One timeout covers all the targets of a hand. */
static tf24_error settle_hand(void *context, unsigned index, size_t item)
{
    struct census *census = context;
    struct engine *engine = census->pool.threads[index].engine;
    engine_restart_clock(engine);
    engine_run_clock(engine, true);
    return settle_targets(census, index, &census->batch[item]);
}

static double count_hands(const struct card_counts *counts)
{
    return counts->is_ordered ? pow((double)counts->kinds, (double)counts->size)
                              : card_counts_total_hands(counts, counts->size);
}

static tf24_error settle_every_hand(struct census *census)
{
    const double total = count_hands(&census->counts);
    const size_t batch_size = (size_t)fmin(
        total / (double)BATCHES_FOR_PROGRESS + (double)SMALLEST_BATCH, (double)LARGEST_BATCH);
    struct hand hand;
    card_counts_first_dealt_hand(&census->counts, &hand);
    tf24_error error = TF24_OK;
    for (bool more = true; more && !error;) {
        size_t filled = 0;
        for (; more && filled < batch_size;
             more = card_counts_next_dealt_hand(&census->counts, &hand))
            census->batch[filled++] = hand;
        error = pool_run(&census->pool, census->settings, filled, settle_hand, census);
        census->pool.share_done += (double)filled / total;
    }
    return error;
}

static tf24_error prepare_sweep(struct census *census)
{
    const struct settings *settings = census->settings;
    census->sweep =
        sweep_new(&settings->rules, &census->counts, census->pool.size, settings_memory(settings));
    if (!census->sweep)
        return TF24_ERROR_MEMORY;
    tf24_error error = TF24_OK;
    for (size_t hands = 0; !error && (hands = sweep_next_size(census->sweep)) > 0;)
        error = pool_run(&census->pool, settings, hands, sweep_list_hand, census->sweep);
    settings_note_method(settings, METHOD_SWEEP);
    return error;
}

static void add_tally(tf24_tally *sum, const tf24_tally *tally)
{
    sum->hands += tally->hands;
    sum->solvable_hands += tally->solvable_hands;
    sum->deals += tally->deals;
    sum->solvable_deals += tally->solvable_deals;
    sum->solutions += tally->solutions;
    sum->perfect_hands += tally->perfect_hands;
}

static void report(const struct census *census, const struct census_request *request,
                   struct puzzle *puzzle)
{
    tf24_tally *rows = census->tallies[0].rows;
    for (size_t thread = 1; thread < census->pool.size; thread++)
        for (size_t i = 0; i <= census->targets; i++)
            add_tally(&rows[i], &census->tallies[thread].rows[i]);
    for (size_t i = 0; i < census->targets; i++) {
        add_tally(&rows[census->targets], &rows[i]);
        rows[i].perfect_hands = rows[i].solvable_hands;
        card_counts_set_puzzle(&census->counts, &(struct hand){0}, i, puzzle);
        if (!request->callback(request->context, puzzle_target(puzzle), &rows[i]))
            return;
    }
    request->callback(request->context, NULL, &rows[census->targets]);
}

static tf24_error prepare(struct census *census, const tf24_deck *deck, struct puzzle *puzzle,
                          struct message *message)
{
    tf24_error error = deck_open(&census->counts, deck, puzzle, &census->settings->rules, message);
    if (error)
        return error;
    if (range_length(deck->targets) > MOST_TARGETS)
        return error_say(message, TF24_ERROR_LIMIT, "a census has at most %s targets",
                         AS_COUNT(MOST_TARGETS));
    census->targets = (size_t)range_length(deck->targets);
    if ((deck->numbers.is_set || census->counts.is_ordered) &&
        pow(deck->numbers.is_set ? (double)census->counts.kinds : (double)MOST_LISTED_CARDS,
            (double)deck->size) *
                (double)census->targets >
            0x1p63)
        return error_say(message, TF24_ERROR_LIMIT, "there are too many deals to count");
    if (count_hands(&census->counts) * (double)census->targets > most_puzzles)
        return error_say(message, TF24_ERROR_LIMIT,
                         "this would take years: a census has at most 10^15 puzzles");

    error = pool_init(&census->pool, census->settings, puzzle->usual_target, deck->size);
    for (size_t thread = 0; thread < census->pool.size && !error; thread++) {
        struct thread_tally *tally = &census->tallies[thread];
        tally->rows = calloc(census->targets + 1, sizeof *tally->rows);
        tally->reached = calloc(census->targets, sizeof *tally->reached);
        tally->solutions = calloc(census->targets, sizeof *tally->solutions);
        if (!tally->rows || !tally->reached || !tally->solutions)
            error = TF24_ERROR_MEMORY;
    }
    return error;
}

tf24_error census_take(const struct census_request *request, struct puzzle *puzzle,
                       const struct settings *settings, struct message *message)
{
    struct census *census = calloc(1, sizeof *census);
    if (!census)
        return TF24_ERROR_MEMORY;
    census->settings = settings;
    census->counts_solutions = request->counts_solutions;
    tf24_error error = prepare(census, request->deck, puzzle, message);
    if (!error && !census->counts_solutions && gate_sweeps(settings, &census->counts))
        error = prepare_sweep(census);
    error = error ? error : settle_every_hand(census);
    if (census->sweep)
        sweep_free(census->sweep);
    if (!error)
        report(census, request, puzzle);
    for (size_t thread = 0; thread < census->pool.size; thread++) {
        free(census->tallies[thread].rows);
        free(census->tallies[thread].reached);
        free(census->tallies[thread].solutions);
    }
    pool_free(&census->pool);
    free(census);
    return error;
}
