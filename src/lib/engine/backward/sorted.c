#include "lib/engine/backward/sorted.h"

#include <string.h>

enum { WORK_OF_VALUE = 8, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, LONGEST_INSERTION_SORT = 24 };

struct gathering {
    size_t count;
    struct value *values;
    size_t slot_mask;
    uint32_t *slots; /* indexes that count from 1 */
};

static void *take_scratch(struct thread *thread, size_t bytes)
{
    void *memory = arena_take(&thread->scratch, bytes);
    return thread_got(thread, memory) ? memory : NULL;
}

static bool gathering_open(struct thread *thread, struct gathering *gathering, uint64_t most)
{
    if (most > INT32_MAX / BYTES_TO_SORT_VALUE)
        return thread_got(thread, NULL);
    size_t slots = 2;
    while (slots < most + most / 4)
        slots *= 2;
    *gathering = (struct gathering){0, take_scratch(thread, (size_t)most * sizeof(struct value)),
                                    slots - 1, take_scratch(thread, slots * sizeof(uint32_t))};
    if (!gathering->values || !gathering->slots)
        return false;
    memset(gathering->slots, 0, slots * sizeof(uint32_t));
    return true;
}

static inline void gather(struct thread *thread, struct gathering *gathering, struct value value)
{
    size_t slot = (size_t)value_hash(value) & gathering->slot_mask;
    for (; gathering->slots[slot] != 0; slot = (slot + 1) & gathering->slot_mask)
        if (value_equal(gathering->values[gathering->slots[slot] - 1], value))
            return;
    if (value.denominator == 0 && !(value.big = thread_copy(thread, value.big)))
        return;
    gathering->values[gathering->count++] = value;
    gathering->slots[slot] = (uint32_t)gathering->count;
}

static void gather_pair(struct thread *thread, struct gathering *gathering, struct value a,
                        struct value b)
{
    const struct rules *rules = &thread->workspace->plan.rules;
#pragma GCC unroll 6
    for (enum move move = 0; move < MOVE_COUNT; move++) {
        const bool swap = move_puts_b_first(move);
        struct value value;
        if (thread->workspace->moves >> move & 1 &&
            (!rules->no_fractions || move < B_OVER_A ||
             value_may_be_whole(TF24_DIVIDE, swap ? b : a, swap ? a : b)) &&
            value_move(&value, move, a, b, thread->spare) && value_is_allowed(value, rules))
            gather(thread, gathering, value);
    }
}

/* The leading bits of a double, turned so that they rise as it does. */
static uint32_t rank_of(double estimate)
{
    uint64_t bits = 0;
    memcpy(&bits, &estimate, sizeof bits);
    return (uint32_t)((estimate < 0 ? ~bits : bits | UINT64_C(1) << 63) >> 32);
}

/* Each word is a rank above an index. The sorted words end up where they began. */
static void sort_ranks(uint64_t *words, uint64_t *spare, size_t count)
{
    for (unsigned shift = 32; shift < 64; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(words[i] >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[(words[i] >> shift) % DIGITS]++] = words[i];
        uint64_t *const sorted = spare;
        spare = words;
        words = sorted;
    }
}

static int compare_values(const void *first, const void *second)
{
    return value_compare(**(const struct value *const *)first,
                         **(const struct value *const *)second);
}

static void sort_exactly(struct thread *thread, const struct value **values, size_t count)
{
    if (count > LONGEST_INSERTION_SORT) {
        thread_sort(thread, (const void **)values, count, compare_values);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const struct value *value = values[i];
        size_t place = i;
        for (; place > 0 && value_compare(*value, *values[place - 1]) < 0; place--)
            values[place] = values[place - 1];
        values[place] = value;
    }
}

/* Ranks that differ by two or more are surely in the right order. The rest are compared exactly. */
static const struct sorted_values *sort(struct thread *thread, const struct gathering *gathering)
{
    const size_t count = gathering->count;
    const bool estimates = thread->workspace->plan.uses_intervals;
    struct sorted_values *sorted =
        thread_take(thread, sizeof *sorted + count * (sizeof(struct value) + sizeof(double)));
    uint64_t *words = take_scratch(thread, 2 * count * sizeof *words);
    const struct value **order = take_scratch(thread, count * sizeof(struct value *));
    if (!sorted || !words || !order || !thread_work(thread, count * WORK_OF_VALUE))
        return NULL;
    const bool ranks = estimates && count > LONGEST_INSERTION_SORT;
    for (size_t i = 0; i < count; i++)
        words[i] = (ranks ? (uint64_t)rank_of(value_estimate(gathering->values[i])) << 32 : 0) | i;
    if (ranks)
        sort_ranks(words, words + count, count);
    for (size_t first = 0, end = 1; first < count; end++) {
        order[end - 1] = &gathering->values[(uint32_t)words[end - 1]];
        if (end == count || (words[end] >> 32) - (words[end - 1] >> 32) > 1) {
            sort_exactly(thread, order + first, end - first);
            first = end;
        }
    }
    sorted->count = count;
    sorted->estimates = (void *)(sorted->items + count);
    for (size_t i = 0; i < count; i++) {
        const double estimate = estimates ? value_estimate(*order[i]) : 0;
        sorted->items[i] = *order[i];
        sorted->estimates[i] = i > 0 ? LARGER(estimate, sorted->estimates[i - 1]) : estimate;
    }
    return thread->error ? NULL : sorted;
}

const struct sorted_values *sorted_values_build(struct thread *thread, struct part *part,
                                                const struct sorted_values *const *lists)
{
    const struct workspace *workspace = thread->workspace;
    const struct splits *splits = part->splits;
    uint64_t pairs = 0;
    for (const struct split *split = splits->items; split < splits->items + splits->count; split++)
        pairs += (uint64_t)lists[split->a - workspace->parts]->count *
                 lists[split->b - workspace->parts]->count;
    struct gathering gathering;
    if (!gathering_open(thread, &gathering, pairs * MOVE_COUNT + 1))
        return NULL;
    if (part->size == 1)
        gather(thread, &gathering, value_of(workspace->cards[__builtin_ctz(part->cards)].value));
    for (const struct split *split = splits->items; split < splits->items + splits->count;
         split++) {
        const struct sorted_values *as = lists[split->a - workspace->parts];
        const struct sorted_values *bs = lists[split->b - workspace->parts];
        for (size_t a = 0; a < as->count; a++)
            for (size_t b = 0; b < bs->count && thread_work(thread, WORK_OF_EXACT_STEP); b++)
                gather_pair(thread, &gathering, as->items[a], bs->items[b]);
    }
    const struct sorted_values *sorted = thread->error ? NULL : sort(thread, &gathering);
    arena_reset(&thread->scratch);
    return sorted;
}
