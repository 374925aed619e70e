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

/* Whether the word's first two bytes may stand in this block. */
static inline bool may_start_in(const char *block, const char *word)
{
    byte_lanes hits = {0};
#pragma GCC unroll 4
    for (const char *next = block; next < block + BLOCK; next += sizeof hits)
        hits |= probe(next, word, 0) & probe(next, word, 1);
    uint64_t halves[2];
    memcpy(halves, &hits, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* A last byte that is no letter has no other case, so memchr can look for it. */
static const char *find_by_last_byte(struct span span, const char *word, size_t last)
{
    for (const char *found;
         span_length(span) > last &&
         (found = memchr(span.start + last, word[last], span_length(span) - last));
         span.start++) {
        span.start = found - last;
        if (last == 0 || span_starts_with(span, word))
            return span.start;
    }
    return span.end;
}

const char *span_find(struct span span, const char *word)
{
    const size_t last = strlen(word) - 1;
    if (!is_letter(word[last]))
        return find_by_last_byte(span, word, last);
    while (span_length(span) > last) {
        while (last > 0 && span_length(span) > BLOCK && !may_start_in(span.start, word))
            span.start += BLOCK;
        for (size_t i = 0; i < BLOCK && span_length(span) > last; i++, span.start++)
            if (is_same_letter(span.start[last], word[last]) && span_starts_with(span, word))
                return span.start;
    }
    return span.end;
}
