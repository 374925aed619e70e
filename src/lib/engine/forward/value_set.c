#include "lib/engine/forward/value_set.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 8, BYTES_OF_ENTRY = sizeof(struct entry) + 2 * sizeof(uint64_t) };

static inline uint64_t *slot_of(const struct value_set *set, struct value value, uint32_t hash)
{
    const size_t mask = 2 * set->capacity - 1;
    for (size_t index = hash & mask;; index = (index + 1) & mask) {
        uint64_t *slot = &set->slots[index];
        if (*slot == 0 ||
            (*slot >> 32 == hash && value_equal(set->entries[(uint32_t)*slot - 1].value, value)))
            return slot;
    }
}

struct entry *value_set_find(const struct value_set *set, struct value value)
{
    const uint64_t slot = set->count > 0 ? *slot_of(set, value, (uint32_t)value_hash(value)) : 0;
    return slot != 0 ? &set->entries[(uint32_t)slot - 1] : NULL;
}

static bool grow(struct thread *thread, struct value_set *set)
{
    const size_t capacity = LARGER(2 * set->capacity, FIRST_CAPACITY);
    const size_t bytes = (capacity - set->capacity) * BYTES_OF_ENTRY;
    if (capacity > SMALLER(INT32_MAX, PTRDIFF_MAX / BYTES_OF_ENTRY) ||
        !budget_take(&thread->limits->budget, bytes))
        return thread_got(thread, NULL);
    struct entry *entries = realloc(set->entries, capacity * sizeof *entries);
    set->entries = entries ? entries : set->entries;
    uint64_t *slots = entries ? calloc(2 * capacity, sizeof *slots) : NULL;
    if (!slots) {
        budget_give_back(&thread->limits->budget, bytes);
        return thread_got(thread, NULL);
    }
    for (size_t old = 0; old < 2 * set->capacity; old++) {
        size_t index = (size_t)(set->slots[old] >> 32) & (2 * capacity - 1);
        while (set->slots[old] != 0 && slots[index] != 0)
            index = (index + 1) & (2 * capacity - 1);
        slots[index] |= set->slots[old];
    }
    free(set->slots);
    set->slots = slots;
    set->capacity = capacity;
    return true;
}

struct entry *value_set_offer(struct thread *thread, struct value_set *set,
                              const struct entry *entry)
{
    if (set->count == set->capacity && !grow(thread, set))
        return NULL;
    const uint32_t hash = (uint32_t)value_hash(entry->value);
    uint64_t *slot = slot_of(set, entry->value, hash);
    struct entry *place = &set->entries[*slot != 0 ? (uint32_t)*slot - 1 : set->count];
    struct value kept = *slot != 0 ? place->value : entry->value;
    if (*slot != 0 ? !entry_is_simpler(entry, place)
                   : kept.denominator == 0 && !(kept.big = thread_copy(thread, kept.big)))
        return NULL;
    if (*slot == 0)
        *slot = (uint64_t)hash << 32 | ++set->count;
    *place = *entry;
    place->value = kept;
    return place;
}

void value_set_free(struct thread *thread, struct value_set *set)
{
    budget_give_back(&thread->limits->budget, set->capacity * BYTES_OF_ENTRY);
    free(set->entries);
    free(set->slots);
    *set = (struct value_set){0};
}
