#include "cli/stream/memo.h"

#include "base/arena.h"
#include "base/basics.h"

#include <stdlib.h>

enum {
    ENTRY_BITS = 16,
    WAYS = 4,
    LINES_AHEAD = 8,
    LINES_BEFORE_TRIAL = 2048,
    LINES_OF_TRIAL = 4096,
    FEWEST_HITS_OF_TRIAL = 64,
    MOST_RESULT_BYTES = 4 << 20
};

static bool is_in_use(struct memo *memo)
{
    if (++memo->lines == LINES_BEFORE_TRIAL)
        memo->entries = table_of_zeros((((size_t)1 << ENTRY_BITS) + WAYS) * sizeof *memo->entries);
    return memo->entries && (memo->lines < LINES_BEFORE_TRIAL + LINES_OF_TRIAL ||
                             memo->hits >= FEWEST_HITS_OF_TRIAL);
}

/* It reads past the line and masks the rest, as lines differ too much for a loop to be foreseen. */
static inline bool take_key(struct memo_key *key, const struct batch *batch, size_t index)
{
    static const uint64_t ones_then_zeros[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    if (index + 1 >= batch_size(batch) || batch_record(batch, index)->kind != RECORD_LINE)
        return false;
    const struct record *record = batch_record(batch, index);
    const size_t length = record[1].offset - record->offset - 1;
    if (length > sizeof *key || record->offset + sizeof *key > batch->texts.length)
        return false;
    struct memo_key mask;
    memcpy(&mask, (const char *)ones_then_zeros + sizeof mask - length, sizeof mask);
    memcpy(key, batch->texts.bytes + record->offset, sizeof *key);
    key->words[0] &= mask.words[0];
    key->words[1] &= mask.words[1];
    return true;
}

static struct memo_entry *place_of(const struct memo *memo, struct memo_key key)
{
    return &memo->entries[scramble(key.words[0] + key.words[1] * GOLDEN_RATIO_64) >>
                          (64 - ENTRY_BITS)];
}

struct span memo_find(struct memo *memo, const struct batch *batch, size_t index)
{
    struct memo_key key;
    memo->vacancy = NULL;
    if (!is_in_use(memo))
        return (struct span){0};
    if (take_key(&key, batch, index + LINES_AHEAD))
        __builtin_prefetch(place_of(memo, key));
    if (!take_key(&key, batch, index))
        return (struct span){0};
    struct memo_entry *entry = place_of(memo, key);
    for (size_t way = 0; way < WAYS && entry->end != 0; way++, entry++) {
        if (entry->key.words[0] == key.words[0] && entry->key.words[1] == key.words[1]) {
            memo->hits++;
            return (struct span){memo->results.bytes + entry->start,
                                 memo->results.bytes + entry->end};
        }
    }
    memo->vacancy = entry->end == 0 ? entry : NULL;
    memo->missed = key;
    return (struct span){0};
}

void memo_add(struct memo *memo, struct span result)
{
    const size_t start = memo->results.length;
    if (!memo->vacancy || span_is_empty(result) || start + span_length(result) > MOST_RESULT_BYTES)
        return;
    buffer_add_span(&memo->results, result);
    if (!memo->results.failed)
        *memo->vacancy =
            (struct memo_entry){memo->missed, (uint32_t)start, (uint32_t)memo->results.length};
}

void memo_clear(struct memo *memo)
{
    free(memo->entries);
    buffer_free(&memo->results);
    *memo = (struct memo){0};
}
