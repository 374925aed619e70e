/* A growing set of non-zero 64-bit keys whose low bits are already well mixed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty set. Unused slots hold 0. */
struct key_set {
    uint64_t *slots;
    size_t capacity;
    size_t count;
};

/* The capacity at which the set would have room for `extra` more keys. */
size_t key_set_capacity_for(const struct key_set *set, size_t extra);
bool key_set_reserve(struct key_set *set, size_t extra);
void key_set_free(struct key_set *set);

static inline uint64_t *key_set_slot(const struct key_set *set, uint64_t key)
{
    size_t index = (size_t)key & (set->capacity - 1);
    while (set->slots[index] != 0 && set->slots[index] != key)
        index = (index + 1) & (set->capacity - 1);
    return &set->slots[index];
}

static inline bool key_set_has(const struct key_set *set, uint64_t key)
{
    return set->count > 0 && *key_set_slot(set, key) != 0;
}

/* Needs reserved room. Returns whether the key is new. */
static inline bool key_set_add(struct key_set *set, uint64_t key)
{
    uint64_t *slot = key_set_slot(set, key);
    const bool is_new = *slot == 0;
    *slot = key;
    set->count += is_new;
    return is_new;
}
