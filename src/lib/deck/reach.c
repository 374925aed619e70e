#include "lib/deck/reach.h"

#include <stdlib.h>
#include <string.h>

enum { RADIX_BITS = 9, RADIX = 1 << RADIX_BITS };

bool reach_init(struct reach *reach, const struct rules *rules, uint32_t highest_ceiling)
{
    *reach = (struct reach){.rules = rules};
    mpq_init(reach->result);
    reach->seen = calloc((size_t)highest_ceiling + 2, sizeof *reach->seen);
    reach->found = malloc(((size_t)highest_ceiling + 1) * sizeof *reach->found);
    return reach->seen && reach->found;
}

void reach_free(struct reach *reach)
{
    mpq_clear(reach->result);
    free(reach->seen);
    free(reach->found);
}

void reach_restart(struct reach *reach, uint32_t ceiling)
{
    while (reach->count > 0)
        reach->seen[reach->found[--reach->count]] = false;
    reach->seen[reach->ceiling + 1] = false;
    reach->ceiling = ceiling;
    reach->seen[ceiling + 1] = true;
}

void reach_enter(struct reach *reach, uint32_t value)
{
    if (value <= reach->ceiling && !reach->seen[value]) {
        reach->seen[value] = true;
        reach->found[reach->count++] = value;
    }
}

static void take_exact_step(struct reach *reach, tf24_operator op, mp_limb_t left, mp_limb_t right)
{
    mp_limb_t one = 1;
    const mpq_t left_view = {{{0, left != 0, &left}, {0, 1, &one}}};
    const mpq_t right_view = {{{0, right != 0, &right}, {0, 1, &one}}};
    if (operator_apply(reach->result, op, left_view, right_view) &&
        rules_allow(reach->rules, reach->result))
        reach_enter(reach, (uint32_t)mpz_get_ui(mpq_numref(reach->result)));
}

static void combine_one(struct reach *reach, uint32_t a, const uint32_t *first, const uint32_t *end)
{
    const bool *seen = reach->seen;
    const uint32_t ceiling = reach->ceiling;
    const uint32_t nothing = ceiling + 1;
    const uint32_t *b = first;
    for (; b < end && *b + a <= ceiling; b++)
        if (!seen[*b + a])
            take_exact_step(reach, TF24_ADD, *b, a);
    for (b = first; b < end && (uint64_t)*b * a <= ceiling; b++)
        if (!seen[*b * a])
            take_exact_step(reach, TF24_MULTIPLY, *b, a);

    for (b = first; b < end && *b < a; b++) {
        if (!seen[SMALLER(a - *b, nothing)])
            take_exact_step(reach, TF24_SUBTRACT, a, *b);
        if (*b > 0 && !seen[SMALLER(a / *b | -(uint32_t)(a % *b != 0), nothing)])
            take_exact_step(reach, TF24_DIVIDE, a, *b);
    }
    const uint32_t *first_large = b;
    for (; b < end && *b - a <= ceiling; b++)
        if (!seen[*b - a])
            take_exact_step(reach, TF24_SUBTRACT, *b, a);
    for (b = first_large; b < end && *b <= (uint64_t)a * ceiling && a > 0; b++)
        if (!seen[SMALLER(*b / a | -(uint32_t)(*b % a != 0), nothing)])
            take_exact_step(reach, TF24_DIVIDE, *b, a);
}

/* Zero over something is left out, as zero times it gives the same. */
void reach_combine(struct reach *reach, const struct word_list *as, const struct word_list *bs)
{
    for (size_t i = 0; i < as->count && reach->count <= reach->ceiling; i++)
        combine_one(reach, as->items[i], bs->items, bs->items + bs->count);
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

void reach_sort(struct word_list *list, const struct reach *reach)
{
    list->count = reach->count;
    unsigned shift = 0;
    do {
        sort_by_digit(list->items, reach->found, reach->count, shift);
        memcpy(reach->found, list->items, reach->count * sizeof *reach->found);
        shift += RADIX_BITS;
    } while (reach->ceiling >> shift > 0);
}
