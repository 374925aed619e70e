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

/* Each thread keeps its own, and they are added up at the end. */
struct ledger {
    tf24_tally *rows; /* one for each target, then the totals */
    bool *reached;    /* these two are for the hand being searched */
    uint64_t *solutions;
};

struct census {
    const struct settings *settings;
    size_t targets;
    bool counts_solutions;
    struct supply supply;
    struct pool pool;
    struct sweep *sweep;
    struct ledger ledgers[TF24_MAX_JOBS];
    struct hand batch[LARGEST_BATCH];
};

static void enter_hand(const struct census *census, unsigned thread, const struct hand *hand,
                       const bool *reached)
{
    tf24_tally *rows = census->ledgers[thread].rows;
    const uint64_t deals = supply_count_deals(&census->supply, hand);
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

/* Searches for whichever targets the sweep, if there is one, leaves in doubt. */
static tf24_error settle_hand(void *context, unsigned index, size_t item)
{
    struct census *census = context;
    const struct ledger *ledger = &census->ledgers[index];
    struct pool_thread *thread = &census->pool.threads[index];
    const struct hand *hand = &census->batch[item];
    size_t doubtful = census->targets;
    if (!census->sweep)
        memset(ledger->reached, 0, census->targets * sizeof *ledger->reached);
    else if (!sweep_finish_hand(census->sweep, index, hand, ledger->reached))
        return TF24_ERROR_MEMORY;
    else if (sweep_is_complete(census->sweep))
        doubtful = (size_t) - (int64_t)SMALLER(census->supply.targets.first, 0);
    for (size_t i = 0; i < doubtful; i++) {
        if (ledger->reached[i])
            continue;
        supply_pose(&census->supply, hand, i, &thread->puzzle);
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_error error =
            census->counts_solutions
                ? engine_count(thread->engine, &thread->puzzle, &ledger->solutions[i])
                : engine_decide(thread->engine, &thread->puzzle, &verdict);
        if (error)
            return error;
        ledger->reached[i] = verdict == TF24_YES || ledger->solutions[i] > 0;
    }
    for (size_t i = 0; i < census->targets && census->counts_solutions; i++)
        ledger->rows[i].solutions += ledger->solutions[i];
    enter_hand(census, index, hand, ledger->reached);
    return TF24_OK;
}

static double count_hands(const struct supply *supply)
{
    return supply->is_ordered ? pow((double)supply->kinds, (double)supply->size)
                              : supply_count_hands(supply, supply->size);
}

static tf24_error settle_every_hand(struct census *census)
{
    const double total = count_hands(&census->supply);
    const size_t batch_size =
        (size_t)fmin(total / BATCHES_FOR_PROGRESS + SMALLEST_BATCH, LARGEST_BATCH);
    struct hand hand;
    supply_first_dealt_hand(&census->supply, &hand);
    tf24_error error = TF24_OK;
    for (bool more = true; more && !error;) {
        size_t filled = 0;
        for (; more && filled < batch_size; more = supply_next_dealt_hand(&census->supply, &hand))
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
        sweep_new(&settings->rules, &census->supply, census->pool.size, settings_memory(settings));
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
    tf24_tally *rows = census->ledgers[0].rows;
    for (size_t thread = 1; thread < census->pool.size; thread++)
        for (size_t i = 0; i <= census->targets; i++)
            add_tally(&rows[i], &census->ledgers[thread].rows[i]);
    for (size_t i = 0; i < census->targets; i++) {
        add_tally(&rows[census->targets], &rows[i]);
        rows[i].perfect_hands = rows[i].solvable_hands;
        supply_pose(&census->supply, &(struct hand){0}, i, puzzle);
        if (!request->callback(request->context, puzzle_target(puzzle), &rows[i]))
            return;
    }
    request->callback(request->context, NULL, &rows[census->targets]);
}

static tf24_error prepare(struct census *census, const tf24_deck *deck, struct puzzle *puzzle,
                          struct buffer *message)
{
    tf24_error error = deck_open(&census->supply, deck, puzzle, &census->settings->rules, message);
    if (error)
        return error;
    if (range_length(deck->targets) > MOST_TARGETS)
        return error_say(message, TF24_ERROR_LIMIT, "a census has at most %d targets",
                         MOST_TARGETS);
    census->targets = (size_t)range_length(deck->targets);
    if ((deck->numbers.is_set || census->supply.is_ordered) &&
        pow(deck->numbers.is_set ? (double)census->supply.kinds : MOST_LISTED_CARDS,
            (double)deck->size) *
                (double)census->targets >
            0x1p63)
        return error_say(message, TF24_ERROR_LIMIT, "there are too many deals to count");
    const double hands = count_hands(&census->supply);
    if (hands * (double)census->targets > most_puzzles)
        return error_say(message, TF24_ERROR_LIMIT,
                         "%.3g hands would take years: a census has at most %g puzzles", hands,
                         most_puzzles);

    error = pool_init(&census->pool, census->settings, puzzle->usual_target, deck->size);
    for (size_t thread = 0; thread < census->pool.size && !error; thread++) {
        struct ledger *ledger = &census->ledgers[thread];
        ledger->rows = calloc(census->targets + 1, sizeof *ledger->rows);
        ledger->reached = calloc(census->targets, sizeof *ledger->reached);
        ledger->solutions = calloc(census->targets, sizeof *ledger->solutions);
        if (!ledger->rows || !ledger->reached || !ledger->solutions)
            error = TF24_ERROR_MEMORY;
    }
    return error;
}

tf24_error census_take(const struct census_request *request, struct puzzle *puzzle,
                       const struct settings *settings, struct buffer *message)
{
    struct census *census = calloc(1, sizeof *census);
    if (!census)
        return TF24_ERROR_MEMORY;
    census->settings = settings;
    census->counts_solutions = request->counts_solutions;
    tf24_error error = prepare(census, request->deck, puzzle, message);
    if (!error && !census->counts_solutions && gate_sweeps(settings, &census->supply))
        error = prepare_sweep(census);
    error = error ? error : settle_every_hand(census);
    if (census->sweep)
        sweep_free(census->sweep);
    if (!error)
        report(census, request, puzzle);
    for (size_t thread = 0; thread < census->pool.size; thread++) {
        free(census->ledgers[thread].rows);
        free(census->ledgers[thread].reached);
        free(census->ledgers[thread].solutions);
    }
    pool_free(&census->pool);
    free(census);
    return error;
}
