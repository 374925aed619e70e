#include "lib/deck/deal.h"

#include "lib/deck/examine.h"

enum { LARGEST_HAND_JUDGED_AHEAD = 7, KEYS_FETCHED_AHEAD = 16 };

tf24_error dealer_open(tf24_dealer *dealer, const tf24_deck *deck, tf24_wanted wanted,
                       uint64_t seed, const struct settings *settings, mpq_srcptr target,
                       struct message *message)
{
    if ((unsigned)wanted > TF24_WANT_MIXED)
        return error_say(message, TF24_ERROR_ARGUMENT, "no such kind of puzzle");
    tf24_error error = wants_level(wanted)
                           ? levels_estimate(&dealer->cuts, deck, settings, target, message)
                           : TF24_OK;
    error = error ? error : pool_init(&dealer->pool, settings, target, deck->size);
    if (error)
        return error;
    for (unsigned i = 0; i < dealer->pool.size; i++)
        dealer->pool.threads[i].settings.rules.closest = false;
    dealer->wanted = wanted;
    dealer->shuffle = (struct shuffle){.deck = deck,
                                       .counts = &dealer->counts,
                                       .scratch = &dealer->pool.threads[0].puzzle,
                                       .seed = scramble(seed),
                                       .memory = settings_memory(settings)};
    error = deck_open(&dealer->counts, deck, dealer->shuffle.scratch, &settings->rules, message);
    shuffle_start(&dealer->shuffle, true);
    return error;
}

void dealer_close(tf24_dealer *dealer)
{
    pool_free(&dealer->pool);
    shuffle_free(&dealer->shuffle);
}

/* How many unwanted puzzles in a row make the dealer give up. A count, unlike a time, is the
 * same on every machine. It is lower where each miss costs more: proving a big hand impossible
 * costs far more than solving one. */
static uint64_t most_misses_for(size_t size, tf24_wanted wanted)
{
    enum { SMALL = 4, BIG = 9 };
    static const uint64_t solvable[] = {5000000, 1000000, 100000, 10000, 2000, 500};
    static const uint64_t unsolvable[] = {5000000, 1000000, 500000, 500000, 500000, 500000};
    static const uint64_t rated[] = {1000000, 50000, 2000};
    const size_t row = LARGER(SMALLER(size, BIG), SMALL) - SMALL;
    if (wants_level(wanted))
        return rated[SMALLER(row, COUNT_OF(rated) - 1)];
    return wanted == TF24_WANT_SOLVABLE ? solvable[row] : unsolvable[row];
}

/* Each batch is a little larger than the last, so that the first puzzle comes soon and few
 * candidates are judged in vain. */
static tf24_error draw_batch(tf24_dealer *dealer, struct message *message)
{
    const size_t largest =
        dealer->counts.size > LARGEST_HAND_JUDGED_AHEAD ? 1 : LARGEST_DEALT_BATCH;
    const size_t size = SMALLER(dealer->filled + dealer->filled / 4 + 1, largest);
    if (!shuffle_prepare(&dealer->shuffle, size))
        return TF24_ERROR_MEMORY;
    tf24_error error = TF24_OK;
    dealer->next = dealer->filled = 0;
    for (unsigned i = 0; i < dealer->pool.size; i++)
        buffer_clear(&dealer->pool.threads[i].texts);
    while (dealer->filled < size &&
           !(error = shuffle_next(&dealer->shuffle, &dealer->batch[dealer->filled])))
        dealer->judgements[dealer->filled++] = UNJUDGED;
    if (error != TF24_ERROR_EXHAUSTED)
        return error;
    if (dealer->filled > 0)
        return TF24_OK;
    return error_say(message, error,
                     dealer->dealt == 0   ? "there is no such puzzle"
                     : dealer->dealt == 1 ? "there is only one such puzzle"
                                          : "there are only %s such puzzles",
                     AS_COUNT(dealer->dealt));
}

/* An error is reported only after the puzzles that come before it have been dealt. */
static tf24_error judge_next(tf24_dealer *dealer, const struct settings *caller,
                             struct message *message)
{
    tf24_error error = dealer->next == dealer->filled ? draw_batch(dealer, message) : TF24_OK;
    if (error || dealer->judgements[dealer->next] != UNJUDGED)
        return error;
    error = pool_run(&dealer->pool, caller, dealer->filled, examine_candidate, dealer);
    return error == TF24_ERROR_CANCELLED || dealer->judgements[dealer->next] == UNJUDGED ? error
                                                                                         : TF24_OK;
}

tf24_error dealer_next(tf24_dealer *dealer, struct puzzle *puzzle, const struct settings *caller,
                       struct message *message)
{
    const uint64_t most_misses = most_misses_for(dealer->counts.size, dealer->wanted);
    dealer->latest = (struct puzzle_info){0};
    while (dealer->misses <= most_misses) {
        const tf24_error error = judge_next(dealer, caller, message);
        if (error)
            return error;
        const struct candidate *candidate = &dealer->batch[dealer->next];
        dealer->misses = candidate->follows_excluded ? 0 : dealer->misses;
        bool is_dealt = dealer->judgements[dealer->next] == JUDGED_WANTED;
        const size_t later = SMALLER(dealer->next + KEYS_FETCHED_AHEAD, dealer->filled - 1);
        shuffle_prefetch(&dealer->shuffle, dealer->keys[later]);
        if (is_dealt && candidate->may_be_repeat &&
            !shuffle_keep(&dealer->shuffle, dealer->keys[dealer->next], &is_dealt))
            return TF24_ERROR_MEMORY;
        dealer->next++;
        /* A repeat must not count as a miss. Where repeats go unnoticed, they are far fewer than
         * one draw in four, so every fourth draw is not counted. */
        dealer->misses += !candidate->may_be_repeat || dealer->next % 4 != 0;
        if (!is_dealt)
            continue;
        card_counts_set_puzzle(&dealer->counts, &candidate->hand, candidate->target_index, puzzle);
        if (!puzzle->has_own_target)
            mpq_set(puzzle->own_target, dealer->shuffle.scratch->usual_target);
        puzzle->has_own_target = true;
        dealer->latest = dealer->infos[dealer->next - 1];
        dealer->misses = 0;
        dealer->dealt++;
        return TF24_OK;
    }
    return error_say(message, TF24_ERROR_SCARCE,
                     "gave up after %s puzzles, as none of the next %s was of the kind asked for",
                     AS_COUNT(dealer->dealt), AS_COUNT(most_misses));
}
