#include "lib/engine/forward/whole_set.h"

#include <stdlib.h>
#include <string.h>

enum { RADIX_BITS = 9, RADIX = 1 << RADIX_BITS };

bool whole_set_init(struct whole_set *set, const struct rules *rules, uint32_t highest_ceiling)
{
    *set = (struct whole_set){.rules = rules};
    mpq_init(set->result);
    set->seen = calloc((size_t)highest_ceiling + 2, sizeof *set->seen);
    set->found = malloc(((size_t)highest_ceiling + 1) * sizeof *set->found);
    return set->seen && set->found;
}

void whole_set_free(struct whole_set *set)
{
    mpq_clear(set->result);
    free(set->seen);
    free(set->found);
}

void whole_set_restart(struct whole_set *set, uint32_t ceiling)
{
    while (set->count > 0)
        set->seen[set->found[--set->count]] = false;
    set->seen[set->ceiling + 1] = false;
    set->ceiling = ceiling;
    set->seen[ceiling + 1] = true;
}

void whole_set_enter(struct whole_set *set, uint32_t value)
{
    if (value <= set->ceiling && !set->seen[value]) {
        set->seen[value] = true;
        set->found[set->count++] = value;
    }
}

static void take_exact_step(struct whole_set *set, tf24_operator op, uint32_t left, uint32_t right)
{
    struct word_view views[2];
    if (operator_apply(set->result, op, rational_view(&views[0], left),
                       rational_view(&views[1], right)) &&
        rules_allow(set->rules, set->result))
        whole_set_enter(set, (uint32_t)mpz_get_ui(mpq_numref(set->result)));
}

static void combine_one(struct whole_set *set, uint32_t a, const uint32_t *first,
                        const uint32_t *end)
{
    const bool *seen = set->seen;
    const uint32_t ceiling = set->ceiling;
    const uint32_t nothing = ceiling + 1;
    const uint32_t *b = first;
    for (; b < end && *b + a <= ceiling; b++)
        if (!seen[*b + a])
            take_exact_step(set, TF24_ADD, *b, a);
    for (b = first; b < end && (uint64_t)*b * a <= ceiling; b++)
        if (!seen[*b * a])
            take_exact_step(set, TF24_MULTIPLY, *b, a);

    for (b = first; b < end && *b < a; b++) {
        if (!seen[SMALLER(a - *b, nothing)])
            take_exact_step(set, TF24_SUBTRACT, a, *b);
        if (*b > 0 && !seen[SMALLER(a / *b | -(uint32_t)(a % *b != 0), nothing)])
            take_exact_step(set, TF24_DIVIDE, a, *b);
    }
    const uint32_t *first_large = b;
    for (; b < end && *b - a <= ceiling; b++)
        if (!seen[*b - a])
            take_exact_step(set, TF24_SUBTRACT, *b, a);
    for (b = first_large; b < end && *b <= (uint64_t)a * ceiling && a > 0; b++)
        if (!seen[SMALLER(*b / a | -(uint32_t)(*b % a != 0), nothing)])
            take_exact_step(set, TF24_DIVIDE, *b, a);
}

/* Zero over something is left out, as zero times it gives the same. */
void whole_set_combine(struct whole_set *set, const struct word_list *as,
                       const struct word_list *bs)
{
    for (size_t i = 0; i < as->count && set->count <= set->ceiling; i++)
        combine_one(set, as->items[i], bs->items, bs->items + bs->count);
}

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

void whole_set_sort(struct word_list *list, const struct whole_set *set)
{
    list->count = set->count;
    unsigned shift = 0;
    do {
        sort_by_digit(list->items, set->found, set->count, shift);
        memcpy(set->found, list->items, set->count * sizeof *set->found);
        shift += RADIX_BITS;
    } while (set->ceiling >> shift > 0);
}
