/* A stretch of someone else's text, and ASCII tests that ignore the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct span {
    const char *start;
    const char *end;
};

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline char to_lower(char character)
{
    if (character >= 'A' && character <= 'Z')
        return (char)(character - 'A' + 'a');
    return character;
}

static inline bool is_letter(char character)
{
    return to_lower(character) >= 'a' && to_lower(character) <= 'z';
}

/* The set is nearly always a literal, which unrolling turns into a few comparisons. */
static inline bool is_one_of(char character, const char *set)
{
    const size_t length = strlen(set);
#pragma GCC unroll 12
    for (size_t i = 0; i < length; i++)
        if (set[i] == character)
            return true;
    return false;
}

static inline struct span span_of(const char *text)
{
    return (struct span){text, text + strlen(text)};
}

static inline size_t span_length(struct span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(struct span span)
{
    return span.start == span.end;
}

static inline struct span span_trim(struct span span)
{
    while (span.start < span.end && is_space(*span.start))
        span.start++;
    while (span.start < span.end && is_space(span.end[-1]))
        span.end--;
    return span;
}

static inline bool span_has(struct span span, char character)
{
    return memchr(span.start, character, span_length(span)) != NULL;
}

static inline const char *digits_end(const char *next, const char *end)
{
    while (next < end && is_digit(*next))
        next++;
    return next;
}

static inline const char *letters_end(const char *next, const char *end)
{
    while (next < end && is_letter(*next))
        next++;
    return next;
}

static inline bool span_is_digits(struct span span)
{
    return !span_is_empty(span) && digits_end(span.start, span.end) == span.end;
}

/* The comparisons below ignore case. */

static inline bool is_same_letter(char first, char second)
{
    return first == second || to_lower(first) == to_lower(second);
}

static inline bool span_starts_with(struct span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (span_length(span) < length)
        return false;
    for (size_t i = 0; i < length; i++)
        if (!is_same_letter(span.start[i], prefix[i]))
            return false;
    return true;
}

static inline bool span_ends_with(struct span span, const char *suffix)
{
    const size_t length = strlen(suffix);
    return length <= span_length(span) &&
           span_starts_with((struct span){span.end - length, span.end}, suffix);
}

static inline bool span_is(struct span span, const char *word)
{
    for (; span.start < span.end; span.start++, word++)
        if (!*word || !is_same_letter(*span.start, *word))
            return false;
    return !*word;
}

static inline bool span_equals(struct span first, struct span second)
{
    if (span_length(first) != span_length(second))
        return false;
    for (size_t i = 0; i < span_length(first) && first.start != second.start; i++)
        if (!is_same_letter(first.start[i], second.start[i]))
            return false;
    return true;
}

/* The list ends in NULL. */
static inline bool span_is_among(struct span span, const char *const *words)
{
    while (*words && !span_is(span, *words))
        words++;
    return *words != NULL;
}

/* Where the word first stands in the text, or else the text's end. On a long text, this is fast if
 * the word ends in a rare sign, or starts with a rare pair of bytes. */
const char *span_find(struct span span, const char *word);

/* Steps over the prefix if it is there. */
static inline bool span_skip(struct span *span, const char *prefix)
{
    if (!span_starts_with(*span, prefix))
        return false;
    span->start += strlen(prefix);
    return true;
}
