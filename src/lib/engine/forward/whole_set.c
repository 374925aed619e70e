#include "lib/engine/forward/whole_set.h"

#include <stdlib.h>
#include <string.h>

enum { RADIX_BITS = 9, RADIX = 1 << RADIX_BITS };

static uint32_t *words_found(const struct whole_set *set)
{
    return (void *)set->found.bytes;
}

static size_t count_found(const struct whole_set *set)
{
    return set->found.length / sizeof(uint32_t);
}

bool whole_set_init(struct whole_set *set, const struct rules *rules, uint32_t highest_ceiling)
{
    *set = (struct whole_set){.rules = rules};
    set->seen = calloc(highest_ceiling / 32 + 1, sizeof *set->seen);
    return set->seen != NULL;
}

void whole_set_free(struct whole_set *set)
{
    free(set->seen);
    buffer_free(&set->found);
}

void whole_set_restart(struct whole_set *set, uint32_t ceiling)
{
    for (size_t i = 0; i < count_found(set); i++)
        set->seen[words_found(set)[i] / 32] = 0;
    memset(set->seen, 0, (set->floor / 32 + 1) * sizeof *set->seen);
    buffer_clear(&set->found);
    set->floor = 0;
    set->ceiling = ceiling;
}

void whole_set_raise_floor(struct whole_set *set, uint32_t floor)
{
    set->floor = floor;
    memset(set->seen, UINT8_MAX, floor / 32 * sizeof *set->seen);
    set->seen[floor / 32] = (1U << floor % 32) - 1;
}

static inline void add(struct whole_set *set, uint32_t value)
{
    uint32_t *added = buffer_extend(&set->found, sizeof *added);
    if (added) {
        set->seen[value / 32] |= 1U << value % 32;
        *added = value;
    }
}

void whole_set_enter(struct whole_set *set, uint32_t value)
{
    if (value <= set->ceiling && !whole_set_has(set, value))
        add(set, value);
}

/* The value must not be above the ceiling. `seen` is set->seen, which the caller passes so that
 * it can stay in a register. */
static inline void add_if_new(struct whole_set *set, const uint32_t *seen, uint32_t value)
{
    if (__builtin_expect(!(seen[value / 32] >> value % 32 & 1), 0))
        add(set, value);
}

/* The first item that is at least the bound. */
static inline const uint32_t *skip_below(const uint32_t *first, const uint32_t *end, int64_t bound)
{
    if (first == end || *first >= bound)
        return first;
    for (size_t count = (size_t)(end - first); count > 1; count -= count / 2)
        first += first[count / 2] < bound ? count / 2 : 0;
    return first + 1;
}

static void combine_by_sums(struct whole_set *set, uint32_t a, const uint32_t *first,
                            const uint32_t *end)
{
    const uint32_t *seen = set->seen;
    const uint32_t ceiling = set->ceiling;
    const int64_t floor = set->floor;
    const uint32_t *b = skip_below(first, end, floor - a);
    for (; set->rules->operators & TF24_ADD && b < end && *b + a <= ceiling; b++)
        add_if_new(set, seen, *b + a);
    if (!(set->rules->operators & TF24_SUBTRACT))
        return;
    for (b = first; b < end && *b + floor <= a; b++)
        if (a - *b <= ceiling)
            add_if_new(set, seen, a - *b);
    for (b = skip_below(b, end, floor + a); b < end && *b - a <= ceiling; b++)
        add_if_new(set, seen, *b - a);
}

static void combine_by_quotients(struct whole_set *set, uint32_t a, const uint32_t *first,
                                 const uint32_t *end)
{
    const uint32_t *seen = set->seen;
    const uint32_t ceiling = set->ceiling;
    const int64_t floor = set->floor;
    for (const uint32_t *b = first; b < end && (*b < a || a == 0) && *b * floor <= a; b++)
        if (*b > 0 && a % *b == 0 && a / *b <= ceiling)
            add_if_new(set, seen, a / *b);
    for (const uint32_t *b = skip_below(first, end, floor * a);
         a > 0 && b < end && *b <= (uint64_t)a * ceiling; b++)
        if (*b % a == 0)
            add_if_new(set, seen, *b / a);
}

/* Raises the floor to the least value that is missing, if any is. */
static bool has_gap(struct whole_set *set)
{
    while (set->floor < set->ceiling && whole_set_has(set, set->floor))
        set->floor++;
    return !whole_set_has(set, set->floor);
}

void whole_set_combine(struct whole_set *set, const struct word_list *as,
                       const struct word_list *bs)
{
    const uint32_t *end = bs->items + bs->count;
    const uint32_t *seen = set->seen;
    const uint32_t ceiling = set->ceiling;
    const unsigned operators = set->rules->operators;
    for (size_t i = 0; i < as->count && has_gap(set); i++) {
        const uint32_t a = as->items[i];
        combine_by_sums(set, a, bs->items, end);
        for (const uint32_t *b = skip_below(bs->items, end, a > 0 ? set->floor / a : 0);
             operators & TF24_MULTIPLY && b < end && (uint64_t)*b * a <= ceiling; b++)
            add_if_new(set, seen, *b * a);
        if (operators & TF24_DIVIDE)
            combine_by_quotients(set, a, bs->items, end);
    }
}

/* One pass of a radix sort. With qsort, a census that is short of memory takes a third longer. */
static void sort_by_digit(uint32_t *sorted, const uint32_t *words, size_t count, unsigned shift)
{
    size_t starts[RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(words[i] >> shift) % RADIX + 1]++;
    for (size_t digit = 1; digit < RADIX; digit++)
        starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++)
        sorted[starts[(words[i] >> shift) % RADIX]++] = words[i];
}

const struct word_list *whole_set_list(struct whole_set *set, struct arena *arena)
{
    struct word_list *list = arena_take(arena, sizeof *list + set->found.length);
    if (!list)
        return NULL;
    list->count = count_found(set);
    for (unsigned shift = 0; list->count > 0 && (shift == 0 || (uint64_t)set->ceiling >> shift > 0);
         shift += RADIX_BITS) {
        sort_by_digit(list->items, words_found(set), list->count, shift);
        memcpy(words_found(set), list->items, set->found.length);
    }
    return list;
}
