#include "cli/stream/line_cache.h"

#include "base/arena.h"
#include "base/basics.h"

enum {
    ENTRY_BITS = 16,
    WAYS = 4,
    LINES_BEFORE_TRIAL = 2048,
    LINES_OF_TRIAL = 4096,
    FEWEST_HITS_OF_TRIAL = 64,
    MOST_RESULT_BYTES = 4 << 20
};

static bool is_in_use(struct line_cache *cache)
{
    if (++cache->lines == LINES_BEFORE_TRIAL)
        cache->entries =
            table_of_zeros((((size_t)1 << ENTRY_BITS) + WAYS) * sizeof *cache->entries);
    return cache->entries && (cache->lines < LINES_BEFORE_TRIAL + LINES_OF_TRIAL ||
                              cache->hits >= FEWEST_HITS_OF_TRIAL);
}

/* This reads a whole key and masks off what follows the line. Lines vary in length, so a loop
 * over the bytes would often be mispredicted. */
static inline bool take_key(struct line_cache_key *key, const struct batch *batch, size_t index)
{
    static const uint64_t ones_then_zeros[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    const struct record *record = &batch->records[index];
    const struct span line = batch_text(batch, record, 0);
    if (record->kind != RECORD_HAND || span_length(line) > sizeof *key ||
        span_length((struct span){line.start, buffer_span(&batch->texts.bytes).end}) < sizeof *key)
        return false;
    struct line_cache_key mask;
    memcpy(&mask, (const char *)ones_then_zeros + sizeof mask - span_length(line), sizeof mask);
    memcpy(key, line.start, sizeof *key);
    key->words[0] &= mask.words[0];
    key->words[1] &= mask.words[1];
    return true;
}

static struct line_cache_entry *place_of(const struct line_cache *cache, struct line_cache_key key)
{
    return &cache->entries[scramble(key.words[0] + key.words[1] * GOLDEN_RATIO_64) >>
                           (64 - ENTRY_BITS)];
}

struct span line_cache_find(struct line_cache *cache, const struct batch *batch, size_t index)
{
    struct line_cache_key key;
    cache->vacancy = NULL;
    if (!is_in_use(cache) || !take_key(&key, batch, index))
        return (struct span){0};
    struct line_cache_entry *entry = place_of(cache, key);
    for (size_t way = 0; way < WAYS && entry->end != 0; way++, entry++) {
        if (entry->key.words[0] == key.words[0] && entry->key.words[1] == key.words[1]) {
            cache->hits++;
            return (struct span){cache->results.bytes + entry->start,
                                 cache->results.bytes + entry->end};
        }
    }
    cache->vacancy = entry->end == 0 ? entry : NULL;
    cache->missed = key;
    return (struct span){0};
}

void line_cache_add(struct line_cache *cache, struct span result)
{
    const size_t start = cache->results.length;
    if (!cache->vacancy || span_is_empty(result) || start + span_length(result) > MOST_RESULT_BYTES)
        return;
    buffer_add_span(&cache->results, result);
    if (!cache->results.failed)
        *cache->vacancy = (struct line_cache_entry){cache->missed, (uint32_t)start,
                                                    (uint32_t)cache->results.length};
}

void line_cache_clear(struct line_cache *cache)
{
    free(cache->entries);
    buffer_free(&cache->results);
    *cache = (struct line_cache){0};
}
