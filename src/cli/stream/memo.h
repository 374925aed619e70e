/* The results of short lines seen before in a file. A stream of dealt hands repeats itself a great
 * deal, and where a file turns out not to, the memo stands aside. */
#pragma once

#include "cli/input/record.h"

struct memo_key {
    uint64_t words[2]; /* the line, and zeros after it */
};

struct memo_entry {
    struct memo_key key;
    uint32_t start; /* of its result */
    uint32_t end;
};

/* All zeros is an empty memo. */
struct memo {
    struct memo_entry *entries;
    struct buffer results;
    uint64_t lines;
    uint64_t hits;
    struct memo_entry *vacancy; /* for the line that was last missed, if it can be kept */
    struct memo_key missed;
};

/* The result of the batch's record, or else a span that starts at NULL. */
struct span memo_find(struct memo *memo, const struct batch *batch, size_t index);

/* Keeps the result of the record that memo_find last missed. */
void memo_add(struct memo *memo, struct span result);
void memo_clear(struct memo *memo);
