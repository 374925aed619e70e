/* The results of short lines seen before in a file. A stream of dealt hands repeats itself a great
 * deal, and where a file turns out not to, the cache is switched off. */
#pragma once

#include "cli/input/batch.h"

struct line_cache_key {
    uint64_t words[2]; /* the line, and zeros after it */
};

struct line_cache_entry {
    struct line_cache_key key;
    uint32_t start; /* of its result */
    uint32_t end;
};

/* All zeros is an empty cache. */
struct line_cache {
    struct line_cache_entry *entries;
    struct buffer results;
    uint64_t lines;
    uint64_t hits;
    struct line_cache_entry *vacancy; /* for the line that was last missed, if it can be kept */
    struct line_cache_key missed;
};

/* The result of the batch's record, or else a span that starts at NULL. */
struct span line_cache_find(struct line_cache *cache, const struct batch *batch, size_t index);

/* Keeps the result of the record that line_cache_find last missed. */
void line_cache_add(struct line_cache *cache, struct span result);
void line_cache_clear(struct line_cache *cache);
