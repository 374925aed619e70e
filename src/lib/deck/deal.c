/* Deals the puzzles of a shuffle that are as wanted. Threads judge them, but never reorder them. */
#include "lib/deck/shuffle.h"
#include "lib/deck/team.h"
#include "lib/solver.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LARGEST_BATCH = 8192 };

struct dealer {
    const tf24_deck *deck;
    tf24_wanted wanted;
    struct supply supply;
    struct shuffle shuffle;
    struct team team;

    uint64_t dealt;
    uint64_t misses; /* since the last puzzle dealt */
    uint64_t patience;
    bool is_done;

    struct candidate batch[LARGEST_BATCH];
    bool is_wanted[LARGEST_BATCH];
};

static void pose(const struct dealer *dealer, size_t item, tf24_solver *solver)
{
    const struct candidate *candidate = &dealer->batch[item];
    supply_pose(&dealer->supply, &candidate->hand, dealer->deck->targets, candidate->target_index,
                solver);
}

static tf24_error judge(void *context, unsigned member, size_t item)
{
    static const tf24_level levels[] = {[TF24_WANT_EASY] = TF24_EASY,
                                        [TF24_WANT_MEDIUM] = TF24_MEDIUM,
                                        [TF24_WANT_HARD] = TF24_HARD};
    struct dealer *dealer = context;
    tf24_solver *solver = dealer->team.solvers[member];
    pose(dealer, item, solver);
    if (dealer->wanted < TF24_WANT_EASY) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_error error = tf24_solve(solver, &verdict);
        dealer->is_wanted[item] = (verdict == TF24_YES) == (dealer->wanted == TF24_WANT_SOLVABLE);
        return error;
    }
    tf24_level level = TF24_UNRATED;
    double score = 0;
    const tf24_error error = tf24_rate(solver, &level, &score);
    dealer->is_wanted[item] = level == levels[dealer->wanted];
    return error;
}

/* Misses in a row before giving up. A count, unlike a time, is the same on every machine. It falls
 * as a miss gets dearer: proving a big hand impossible costs far more than solving one. */
static uint64_t patience_for(size_t size, tf24_wanted wanted)
{
    enum { SMALL = 4, BIG = 9 };
    static const uint64_t solvable[] = {5000000, 1000000, 100000, 10000, 2000, 500};
    static const uint64_t unsolvable[] = {5000000, 1000000, 500000, 500000, 500000, 500000};
    static const uint64_t rated[] = {1000000, 50000, 2000};
    const size_t row = LARGER(SMALLER(size, BIG), SMALL) - SMALL;
    if (wanted >= TF24_WANT_EASY)
        return rated[SMALLER(row, COUNT_OF(rated) - 1)];
    return wanted == TF24_WANT_SOLVABLE ? solvable[row] : unsolvable[row];
}

static tf24_error hand_out(struct dealer *dealer, size_t filled, uint64_t count,
                           tf24_deal_callback *callback, void *context)
{
    tf24_solver *solver = dealer->team.leader;
    for (size_t item = 0; item < filled && !dealer->is_done; item++) {
        if (dealer->is_wanted[item]) {
            pose(dealer, item, solver);
            dealer->misses = 0;
            dealer->dealt++;
            dealer->is_done = !callback(context, solver) || dealer->dealt == count;
        } else if (++dealer->misses > dealer->patience) {
            return solver_fail(solver, TF24_ERROR_SCARCE,
                               "gave up after %" PRIu64 " puzzles, as none of the next %" PRIu64
                               " was of the kind asked for",
                               dealer->dealt, dealer->patience);
        }
    }
    return TF24_OK;
}

static tf24_error deal(struct dealer *dealer, uint64_t count, tf24_deal_callback *callback,
                       void *context)
{
    tf24_solver *solver = dealer->team.leader;
    tf24_error error = TF24_OK;
    /* Batches grow with the work done, so that little is judged in vain and the first comes soon.
     */
    for (size_t size = 1; !error && !dealer->is_done;
         size = SMALLER(size + size / 2 + 1, LARGEST_BATCH)) {
        const size_t needed = SMALLER(size, SMALLER(count - dealer->dealt, size) + dealer->misses);
        size_t filled = 0;
        tf24_error shortage = TF24_OK;
        while (filled < needed &&
               !(shortage = shuffle_next(&dealer->shuffle, &dealer->batch[filled])))
            filled++;
        dealer->team.share_done = (double)dealer->dealt / (double)count;
        error = team_run(&dealer->team, filled, judge, dealer);
        if (!error)
            error = hand_out(dealer, filled, count, callback, context);
        if (error || dealer->is_done || !shortage)
            continue;
        error = shortage != TF24_ERROR_EXHAUSTED
                    ? solver_stop(solver, shortage)
                    : solver_fail(solver, shortage, "there are only %" PRIu64 " such puzzles",
                                  dealer->dealt);
    }
    return error;
}

tf24_error tf24_deal(tf24_solver *solver, const tf24_deck *deck, tf24_wanted wanted, uint64_t seed,
                     uint64_t count, tf24_deal_callback *callback, void *context)
{
    if ((unsigned)wanted > TF24_WANT_HARD)
        return solver_fail(solver, TF24_ERROR_ARGUMENT, "no such kind of puzzle");
    if (wanted >= TF24_WANT_EASY && deck->size > TF24_MAX_RATED_NUMBERS)
        return solver_fail(solver, TF24_ERROR_LIMIT, "only hands of up to %d numbers have levels",
                           TF24_MAX_RATED_NUMBERS);
    struct dealer *dealer = calloc(1, sizeof *dealer);
    if (!dealer)
        return solver_stop(solver, TF24_ERROR_MEMORY);
    dealer->deck = deck;
    dealer->wanted = wanted;
    dealer->patience = patience_for(deck->size, wanted);
    dealer->is_done = count == 0;
    dealer->shuffle = (struct shuffle){
        .deck = deck, .supply = &dealer->supply, .solver = solver, .random_state = scramble(seed)};
    tf24_error error = supply_init(&dealer->supply, deck, solver);
    if (!error)
        error = team_init(&dealer->team, solver, deck->size);
    if (!error)
        error = deal(dealer, count, callback, context);
    team_free(&dealer->team);
    shuffle_free(&dealer->shuffle);
    free(dealer);
    return error;
}
