#include "lib/engine/values/value_set.h"

enum { FIRST_CAPACITY = 8, MOST_BYTES_OF_VALUE = 64 };

static inline uint64_t *slot_of(const struct value_set *set, struct value value, uint32_t hash)
{
    const size_t mask = 2 * set->capacity - 1;
    for (size_t index = hash & mask;; index = (index + 1) & mask) {
        uint64_t *slot = &set->slots[index];
        if (*slot == 0 ||
            (*slot >> 32 == hash && value_equal(set->items[(uint32_t)*slot - 1], value)))
            return slot;
    }
}

uint32_t value_set_find(const struct value_set *set, struct value value)
{
    return set->count > 0 ? (uint32_t)*slot_of(set, value, (uint32_t)value_hash(value)) - 1
                          : NO_VALUE;
}

void value_set_drop_index(struct search_context *context, struct value_set *set)
{
    arena_release(&context->arena, set->slots, 2 * set->capacity * sizeof *set->slots);
    set->slots = NULL;
}

static void *move_array(struct search_context *context, void *old, size_t old_bytes, size_t bytes)
{
    void *array = context_allocate(context, bytes);
    if (array && old)
        memcpy(array, old, old_bytes);
    arena_release(&context->arena, old, old_bytes);
    return array;
}

static bool grow(struct search_context *context, struct value_set *set, bool has_origins)
{
    const size_t count = set->count;
    const size_t capacity = LARGER(2 * count, FIRST_CAPACITY);
    if (capacity > SMALLER(INT32_MAX, PTRDIFF_MAX / MOST_BYTES_OF_VALUE))
        return context_check_memory(context, NULL);
    /* In the order of the old slots, the new ones are filled almost in order too. */
    uint64_t *slots = context_allocate_zeros(context, 2 * capacity * sizeof *slots);
    for (size_t i = 0; slots && i < 2 * count && context_add_work(context, 1); i++) {
        size_t index = (size_t)(set->slots[i] >> 32) & (2 * capacity - 1);
        while (set->slots[i] != 0 && slots[index] != 0)
            index = (index + 1) & (2 * capacity - 1);
        slots[index] |= set->slots[i];
    }
    value_set_drop_index(context, set);
    set->slots = slots;
    set->capacity = capacity;
    set->items =
        move_array(context, set->items, count * sizeof *set->items, capacity * sizeof *set->items);
    if (has_origins)
        set->origins = move_array(context, set->origins, count * sizeof *set->origins,
                                  capacity * sizeof *set->origins);
    return !context->error;
}

uint32_t value_set_offer(struct search_context *context, struct value_set *set, struct value value,
                         const struct origin *origin)
{
    if (context->error || (set->count == set->capacity && !grow(context, set, origin != NULL)))
        return NO_VALUE;
    const uint32_t hash = (uint32_t)value_hash(value);
    uint64_t *slot = slot_of(set, value, hash);
    if (*slot == 0) {
        if (value.denominator == 0 && !(value.big = context_copy(context, value.big)))
            return NO_VALUE;
        set->items[set->count] = value;
        *slot = (uint64_t)hash << 32 | ++set->count;
    } else if (!origin || !origin_is_simpler(origin, &set->origins[(uint32_t)*slot - 1])) {
        return NO_VALUE;
    }
    const uint32_t index = (uint32_t)*slot - 1;
    if (origin)
        set->origins[index] = *origin;
    return index;
}
