#include "base/span.h"

#include <stdint.h>

typedef unsigned char byte_lanes __attribute__((vector_size(16)));

enum { BLOCK = 4 * sizeof(byte_lanes), CASE_BIT = 'a' - 'A' };

/* A lane is not zero if the word's byte at that offset may stand at the same offset in the text. */
static inline byte_lanes probe(const char *text, const char *word, size_t offset)
{
    byte_lanes bytes;
    memcpy(&bytes, text + offset, sizeof bytes);
    return (byte_lanes)((bytes | CASE_BIT) == (unsigned char)(word[offset] | CASE_BIT));
}

/* Whether the word may start in this block, going by its first, middle and last bytes. */
static inline bool may_start_in(const char *block, const char *word, size_t last)
{
    byte_lanes hits = {0};
#pragma GCC unroll 4
    for (const char *next = block; next < block + BLOCK; next += sizeof hits)
        hits |= probe(next, word, 0) & probe(next, word, last / 2) & probe(next, word, last);
    uint64_t halves[2];
    memcpy(halves, &hits, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

const char *span_find(struct span span, const char *word)
{
    const size_t last = strlen(word) - 1;
    if (last == 0 && !is_letter(*word)) {
        const char *found = memchr(span.start, *word, span_length(span));
        return found ? found : span.end;
    }
    while (span_length(span) > last) {
        while (span_length(span) >= BLOCK + last && !may_start_in(span.start, word, last))
            span.start += BLOCK;
        for (size_t i = 0; i < BLOCK && span_length(span) > last; i++, span.start++)
            if (is_same_letter(span.start[last], word[last]) && span_starts_with(span, word))
                return span.start;
    }
    return span.end;
}
