#include "lib/deck/deal.h"

#include <inttypes.h>

enum { LARGEST_HAND_JUDGED_AHEAD = 7 };

static bool is_level(tf24_wanted wanted)
{
    return wanted >= TF24_WANT_EASY && wanted <= TF24_WANT_HARD;
}

tf24_error dealer_open(tf24_dealer *dealer, const tf24_deck *deck, tf24_wanted wanted,
                       uint64_t seed, const struct settings *settings, mpq_srcptr target,
                       struct buffer *message)
{
    if ((unsigned)wanted > TF24_WANT_MIXED)
        return error_say(message, TF24_ERROR_ARGUMENT, "no such kind of puzzle");
    tf24_error error = is_level(wanted)
                           ? levels_estimate(&dealer->cuts, deck, settings, target, message)
                           : TF24_OK;
    error = error ? error : pool_init(&dealer->pool, settings, target, deck->size);
    if (error)
        return error;
    dealer->wanted = wanted;
    dealer->shuffle = (struct shuffle){.deck = deck,
                                       .supply = &dealer->supply,
                                       .scratch = &dealer->pool.threads[0].puzzle,
                                       .seed = scramble(seed),
                                       .memory = settings_memory(settings)};
    error = deck_open(&dealer->supply, deck, dealer->shuffle.scratch, &settings->rules, message);
    shuffle_start(&dealer->shuffle, true);
    return error;
}

void dealer_close(tf24_dealer *dealer)
{
    pool_free(&dealer->pool);
    shuffle_free(&dealer->shuffle);
}

static tf24_error judge(void *context, unsigned index, size_t item)
{
    tf24_dealer *dealer = context;
    struct pool_thread *thread = &dealer->pool.threads[index];
    if (dealer->judgements[item] != UNJUDGED)
        return TF24_OK;
    supply_pose(&dealer->supply, &dealer->batch[item].hand, dealer->batch[item].target_index,
                &thread->puzzle);
    tf24_error error = TF24_OK;
    bool is_wanted = true;
    if (dealer->wanted < TF24_WANT_EASY) {
        tf24_verdict verdict = TF24_UNKNOWN;
        error = engine_decide(thread->engine, &thread->puzzle, &verdict);
        is_wanted = (verdict == TF24_YES) == (dealer->wanted == TF24_WANT_SOLVABLE);
    } else if (is_level(dealer->wanted)) {
        double score = 0;
        error = rate_puzzle(thread->engine, &thread->puzzle, &thread->settings.rules, &score);
        const tf24_level level =
            tf24_level_of(score, dealer->cuts.medium_from, dealer->cuts.hard_from);
        is_wanted = level - TF24_EASY == dealer->wanted - TF24_WANT_EASY;
    }
    if (!error)
        dealer->judgements[item] = is_wanted ? JUDGED_WANTED : JUDGED_UNWANTED;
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
    if (is_level(wanted))
        return rated[SMALLER(row, COUNT_OF(rated) - 1)];
    return wanted == TF24_WANT_SOLVABLE ? solvable[row] : unsolvable[row];
}

/* Batches grow with the work done, so that the first puzzle comes soon and few are judged in vain.
 */
static tf24_error draw_batch(tf24_dealer *dealer, struct buffer *message)
{
    const size_t largest =
        dealer->supply.size > LARGEST_HAND_JUDGED_AHEAD ? 1 : LARGEST_DEALT_BATCH;
    const size_t size = SMALLER(dealer->filled + dealer->filled / 4 + 1, largest);
    if (!shuffle_prepare(&dealer->shuffle, size))
        return TF24_ERROR_MEMORY;
    tf24_error error = TF24_OK;
    dealer->next = dealer->filled = 0;
    while (dealer->filled < size &&
           !(error = shuffle_next(&dealer->shuffle, &dealer->batch[dealer->filled])))
        dealer->judgements[dealer->filled++] = UNJUDGED;
    if (error != TF24_ERROR_EXHAUSTED)
        return error;
    return dealer->filled > 0 ? TF24_OK
                              : error_say(message, error, "there are only %" PRIu64 " such puzzles",
                                          dealer->dealt);
}

/* An error is told only once the puzzles before it have been dealt. */
static tf24_error judge_next(tf24_dealer *dealer, const struct settings *caller,
                             struct buffer *message)
{
    tf24_error error = dealer->next == dealer->filled ? draw_batch(dealer, message) : TF24_OK;
    if (error || dealer->judgements[dealer->next] != UNJUDGED)
        return error;
    error = pool_run(&dealer->pool, caller, dealer->filled, judge, dealer);
    return error == TF24_ERROR_CANCELLED || dealer->judgements[dealer->next] == UNJUDGED ? error
                                                                                         : TF24_OK;
}

tf24_error dealer_next(tf24_dealer *dealer, struct puzzle *puzzle, const struct settings *caller,
                       struct buffer *message)
{
    const uint64_t patience = patience_for(dealer->supply.size, dealer->wanted);
    while (dealer->misses <= patience) {
        tf24_error error = judge_next(dealer, caller, message);
        if (error)
            return error;
        const struct candidate *candidate = &dealer->batch[dealer->next];
        dealer->misses = candidate->follows_excluded ? 0 : dealer->misses;
        error = dealer->judgements[dealer->next] == JUDGED_UNWANTED
                    ? TF24_ERROR_EXHAUSTED
                    : shuffle_keep(&dealer->shuffle, candidate);
        if (error == TF24_ERROR_MEMORY)
            return error;
        dealer->next++;
        /* A repeat is no miss. Where they go unnoticed, far fewer than one in four is one. */
        dealer->misses += !candidate->may_be_repeat || dealer->next % 4 != 0;
        if (error)
            continue;
        supply_pose(&dealer->supply, &candidate->hand, candidate->target_index, puzzle);
        if (!puzzle->has_own_target)
            mpq_set(puzzle->own_target, dealer->shuffle.scratch->usual_target);
        puzzle->has_own_target = true;
        dealer->misses = 0;
        dealer->dealt++;
        return TF24_OK;
    }
    return error_say(message, TF24_ERROR_SCARCE,
                     "gave up after %" PRIu64 " puzzles, as none of the next %" PRIu64
                     " was of the kind asked for",
                     dealer->dealt, patience);
}
