/* Deals the puzzles of a shuffle that are as wanted. Threads judge them, but never reorder them. */
#pragma once

#include "lib/deck/levels.h"
#include "lib/deck/pool.h"
#include "lib/deck/shuffle.h"

enum { LARGEST_DEALT_BATCH = 8192 };

enum judgement { UNJUDGED, JUDGED_WANTED, JUDGED_UNWANTED };

struct tf24_dealer {
    tf24_wanted wanted;
    struct cuts cuts;
    struct supply supply;
    struct shuffle shuffle;
    struct pool pool;
    uint64_t dealt;
    uint64_t misses; /* since the last puzzle dealt */
    size_t next;
    size_t filled;
    struct candidate batch[LARGEST_DEALT_BATCH];
    enum judgement judgements[LARGEST_DEALT_BATCH];
};

/* Takes zeros. dealer_close must follow, even after an error. */
tf24_error dealer_open(tf24_dealer *dealer, const tf24_deck *deck, tf24_wanted wanted,
                       uint64_t seed, const struct settings *settings, mpq_srcptr target,
                       struct buffer *message);
void dealer_close(tf24_dealer *dealer);

tf24_error dealer_next(tf24_dealer *dealer, struct puzzle *puzzle, const struct settings *caller,
                       struct buffer *message);
