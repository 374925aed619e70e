/* The handle behind tf24_dealer. */
#pragma once

#include "lib/deck/levels.h"
#include "lib/deck/pool.h"
#include "lib/deck/shuffle.h"

enum { LARGEST_DEALT_BATCH = 8192 };

enum judgement { UNJUDGED, JUDGED_WANTED, JUDGED_UNWANTED };

/* The solution that a thread has found for a candidate, if it was asked to. */
struct puzzle_info {
    bool is_solved; /* if so, the next three members hold the outcome */
    tf24_error error;
    unsigned thread;
    size_t solution; /* where it starts in that thread's texts; NO_SOLUTION if there is none */
};

#define NO_SOLUTION SIZE_MAX

struct tf24_dealer {
    tf24_wanted wanted;
    struct cuts cuts;
    struct card_counts counts;
    struct shuffle shuffle;
    struct pool pool;
    uint64_t dealt;
    uint64_t misses; /* since the last puzzle dealt */
    size_t next;
    size_t filled;
    struct candidate batch[LARGEST_DEALT_BATCH];
    enum judgement judgements[LARGEST_DEALT_BATCH];
    uint64_t keys[LARGEST_DEALT_BATCH]; /* of wanted candidates that may be repeats, or else 0 */
    struct puzzle_info infos[LARGEST_DEALT_BATCH]; /* of wanted candidates */
    struct puzzle_info latest;                     /* of the puzzle dealt last */
    bool solves_ahead;
    tf24_style style;
};

static inline bool wants_level(tf24_wanted wanted)
{
    return wanted >= TF24_WANT_EASY && wanted <= TF24_WANT_HARD;
}
