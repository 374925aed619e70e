/* The handle behind tf24_dealer. */
#pragma once

#include "lib/deck/levels.h"
#include "lib/deck/pool.h"
#include "lib/deck/shuffle.h"

enum { LARGEST_DEALT_BATCH = 8192 };

enum judgement { UNJUDGED, JUDGED_WANTED, JUDGED_UNWANTED };

/* What a thread found out about a candidate that is wanted. */
struct dossier {
    uint64_t key;
    double score;   /* 0 if it is not known */
    bool is_solved; /* the next three say how that went */
    tf24_error error;
    unsigned thread;
    size_t solution; /* where it starts in that thread's texts; NO_SOLUTION if there is none */
};

#define NO_SOLUTION SIZE_MAX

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
    bool is_skipped; /* the batch, so that its candidates are drawn as they are judged */
    struct candidate batch[LARGEST_DEALT_BATCH];
    enum judgement judgements[LARGEST_DEALT_BATCH];
    struct dossier dossiers[LARGEST_DEALT_BATCH];
    struct dossier latest; /* of the puzzle dealt last */
    bool rates_ahead;
    bool solves_ahead;
    tf24_style style;
};

static inline bool wants_level(tf24_wanted wanted)
{
    return wanted >= TF24_WANT_EASY && wanted <= TF24_WANT_HARD;
}
