/* Verdicts on small puzzles seen lately. A stream of dealt hands repeats itself a great deal.
 * It is sound for any rules that ignore the order of the cards, until the rules change. */
#pragma once

#include "lib/game/puzzle.h"

/* The sorted cards, the target and the size, in full, so equal keys mean equal puzzles. */
struct verdict_key {
    uint64_t low;
    uint64_t high;
};

/* All zeros is an empty cache. */
struct verdict_cache {
    struct verdict_key *entries;
    unsigned turn;
};

/* Returns false if the puzzle is too big for a key. */
bool verdict_key_of(struct verdict_key *key, const struct puzzle *puzzle);

tf24_verdict verdict_cache_find(const struct verdict_cache *cache, struct verdict_key key);

/* Returns false when memory is short. */
bool verdict_cache_add(struct verdict_cache *cache, struct verdict_key key, tf24_verdict verdict);
void verdict_cache_clear(struct verdict_cache *cache);
