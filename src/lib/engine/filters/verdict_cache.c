#include "lib/engine/filters/verdict_cache.h"

#include <stdlib.h>

enum {
    LARGEST_HAND = 6,
    FIELD_BITS = 16,
    WAYS = 4, /* one cache line */
    BUCKET_BITS = 12,
    PUZZLES_BEFORE_CACHING = 2048,
    SOLVABLE_BIT = 1
};

static void push(struct verdict_key *key, int64_t field)
{
    key->high = key->high << FIELD_BITS | key->low >> (64 - FIELD_BITS);
    key->low = key->low << FIELD_BITS | (uint16_t)field;
}

static void put_in_order(int64_t *low, int64_t *high)
{
    const int64_t smaller = SMALLER(*low, *high);
    *high = LARGER(*low, *high);
    *low = smaller;
}

bool verdict_key_of(struct verdict_key *key, const struct puzzle *puzzle)
{
    int64_t target = 0;
    if (puzzle->size > LARGEST_HAND || !rational_to_word(&target, puzzle_target(puzzle), INT16_MAX))
        return false;
    /* This sort never stops early, so that random hands cost no mispredicted branches. */
    int64_t cards[LARGEST_HAND];
    for (size_t i = 0; i < puzzle->size; i++) {
        if (!rational_to_word(&cards[i], puzzle->cards[i].value, INT16_MAX))
            return false;
        for (size_t j = 0; j < i; j++)
            put_in_order(&cards[j], &cards[i]);
    }
    *key = (struct verdict_key){0};
    for (size_t i = 0; i < puzzle->size; i++)
        push(key, cards[i]);
    push(key, target);
    push(key, (int64_t)puzzle->size << 1);
    return true;
}

static struct verdict_key *bucket_of(const struct verdict_cache *cache, struct verdict_key key)
{
    return &cache->entries[WAYS *
                           (scramble(key.low + key.high * GOLDEN_RATIO_64) >> (64 - BUCKET_BITS))];
}

tf24_verdict verdict_cache_find(const struct verdict_cache *cache, struct verdict_key key)
{
    if (!cache->entries)
        return TF24_UNKNOWN;
    const struct verdict_key *bucket = bucket_of(cache, key);
    for (size_t way = 0; way < WAYS; way++)
        if ((bucket[way].low & ~(uint64_t)SOLVABLE_BIT) == key.low && bucket[way].high == key.high)
            return bucket[way].low & SOLVABLE_BIT ? TF24_YES : TF24_NO;
    return TF24_UNKNOWN;
}

bool verdict_cache_add(struct verdict_cache *cache, struct verdict_key key, tf24_verdict verdict)
{
    if (++cache->turn < PUZZLES_BEFORE_CACHING && !cache->entries)
        return true;
    if (!cache->entries)
        cache->entries = table_of_zeros(sizeof *cache->entries * WAYS << BUCKET_BITS);
    if (!cache->entries)
        return false;
    struct verdict_key *bucket = bucket_of(cache, key);
    size_t way = 0;
    while (way < WAYS && bucket[way].low != 0)
        way++;
    key.low |= verdict == TF24_YES ? SOLVABLE_BIT : 0;
    bucket[way < WAYS ? way : cache->turn % WAYS] = key;
    return true;
}

void verdict_cache_clear(struct verdict_cache *cache)
{
    free(cache->entries);
    *cache = (struct verdict_cache){0};
}
