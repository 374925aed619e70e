#include "cli/support/index.h"

#include "base/basics.h"
#include "cli/support/must.h"

uint64_t text_fingerprint(struct span text)
{
    uint64_t hash = GOLDEN_RATIO_64;
    for (; !span_is_empty(text); text.start++)
        hash = scramble(hash + (unsigned char)*text.start);
    return hash;
}

static bool is_any(const void *record, const void *key)
{
    (void)record;
    (void)key;
    return true;
}

void *index_find(struct index *index, uint64_t key)
{
    return trie_find(&index->root, key, is_any, NULL);
}

void *index_add(struct index *index, uint64_t key, size_t bytes)
{
    index->budget.limit = SIZE_MAX;
    index->arena.budget = &index->budget;
    void *record = memset(must_have(arena_take(&index->arena, bytes)), 0, bytes);
    return key != 0 ? trie_add(&index->root, key, record, NULL, NULL) : record;
}
