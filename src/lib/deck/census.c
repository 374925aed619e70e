/* Counts the solvable hands of a deck, for each target. */
#include "lib/deck/sweep.h"
#include "lib/solver.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_TARGETS = 100000,
    SMALLEST_BATCH = 128,
    LARGEST_BATCH = 4096,
    BATCHES_FOR_PROGRESS = 100
};

/* Each member of the team keeps its own, and they are added up at the end. */
struct ledger {
    tf24_tally *rows; /* one for each target, then the totals */
    bool *reached;
};

struct census {
    const tf24_deck *deck;
    size_t targets;
    bool counts_solutions;
    struct supply supply;
    struct team team;
    struct ledger ledgers[TF24_MAX_JOBS];
    struct hand batch[LARGEST_BATCH];
};

static void enter_hand(void *context, unsigned member, const struct hand *hand, const bool *reached)
{
    const struct census *census = context;
    tf24_tally *rows = census->ledgers[member].rows;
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

static tf24_error search_hand(void *context, unsigned member, size_t item)
{
    struct census *census = context;
    const struct ledger *ledger = &census->ledgers[member];
    tf24_solver *solver = census->team.solvers[member];
    for (size_t i = 0; i < census->targets; i++) {
        supply_pose(&census->supply, &census->batch[item], census->deck->targets, i, solver);
        tf24_verdict verdict = TF24_UNKNOWN;
        uint64_t solutions = 0;
        const tf24_error error = census->counts_solutions ? tf24_count(solver, &solutions)
                                                          : tf24_solve(solver, &verdict);
        if (error)
            return error;
        ledger->reached[i] = verdict == TF24_YES || solutions > 0;
        ledger->rows[i].solutions += solutions;
    }
    enter_hand(census, member, &census->batch[item], ledger->reached);
    return TF24_OK;
}

static tf24_error search_every_hand(struct census *census)
{
    const double total = supply_count_hands(&census->supply, census->deck->size);
    const size_t batch_size =
        (size_t)fmin(total / BATCHES_FOR_PROGRESS + SMALLEST_BATCH, LARGEST_BATCH);
    struct hand hand;
    supply_first_hand(&census->supply, &hand, census->deck->size);
    tf24_error error = TF24_OK;
    for (bool more = true; more && !error;) {
        size_t filled = 0;
        for (; more && filled < batch_size; more = supply_next_hand(&census->supply, &hand))
            census->batch[filled++] = hand;
        error = team_run(&census->team, filled, search_hand, census);
        census->team.share_done += (double)filled / total;
    }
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

static void report(const struct census *census, tf24_tally_callback *callback, void *context)
{
    tf24_solver *solver = census->team.leader;
    tf24_tally *rows = census->ledgers[0].rows;
    for (size_t member = 1; member < census->team.size; member++)
        for (size_t i = 0; i <= census->targets; i++)
            add_tally(&rows[i], &census->ledgers[member].rows[i]);
    for (size_t i = 0; i < census->targets; i++) {
        add_tally(&rows[census->targets], &rows[i]);
        rows[i].perfect_hands = rows[i].solvable_hands;
        supply_pose(&census->supply, &(struct hand){0}, census->deck->targets, i, solver);
        if (!callback(context, tf24_target(solver), &rows[i]))
            return;
    }
    callback(context, NULL, &rows[census->targets]);
}

static tf24_error take_census(struct census *census, tf24_solver *solver)
{
    const tf24_deck *deck = census->deck;
    tf24_error error = supply_init(&census->supply, deck, solver);
    if (error)
        return error;
    if (census->targets > MOST_TARGETS)
        return solver_fail(solver, TF24_ERROR_LIMIT, "a census has at most %d targets",
                           MOST_TARGETS);
    if (deck->numbers.is_set &&
        pow((double)census->supply.kinds, (double)deck->size) * (double)census->targets > 0x1p63)
        return solver_fail(solver, TF24_ERROR_LIMIT, "there are too many deals to count");

    error = team_init(&census->team, solver, deck->size);
    for (size_t member = 0; member < census->team.size && !error; member++) {
        struct ledger *ledger = &census->ledgers[member];
        ledger->rows = calloc(census->targets + 1, sizeof *ledger->rows);
        ledger->reached = calloc(census->targets, sizeof *ledger->reached);
        if (!ledger->rows || !ledger->reached)
            error = solver_stop(solver, TF24_ERROR_MEMORY);
    }
    bool swept = false;
    if (!error && !census->counts_solutions)
        error = sweep(&census->team, deck, &census->supply, enter_hand, census, &swept);
    return error || swept ? error : search_every_hand(census);
}

tf24_error tf24_census(tf24_solver *solver, const tf24_deck *deck, bool count_solutions,
                       tf24_tally_callback *callback, void *context)
{
    struct census *census = calloc(1, sizeof *census);
    if (!census)
        return solver_stop(solver, TF24_ERROR_MEMORY);
    census->deck = deck;
    census->targets = range_length(deck->targets);
    census->counts_solutions = count_solutions;
    const tf24_error error = take_census(census, solver);
    if (!error)
        report(census, callback, context);
    for (size_t member = 0; member < census->team.size; member++) {
        free(census->ledgers[member].rows);
        free(census->ledgers[member].reached);
    }
    team_free(&census->team);
    free(census);
    return error;
}
