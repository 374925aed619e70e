#include "base/key_set.h"

#include "base/arena.h"

#include <stdlib.h>

size_t key_set_capacity_for(const struct key_set *set, size_t extra)
{
    size_t capacity = set->capacity > 0 ? set->capacity : 2;
    while (capacity < 2 * (set->count + extra))
        capacity *= 2;
    return capacity;
}

bool key_set_reserve(struct key_set *set, size_t extra)
{
    struct key_set grown = {.capacity = key_set_capacity_for(set, extra)};
    if (grown.capacity == set->capacity)
        return true;
    grown.slots = grown.capacity <= SIZE_MAX / 16
                      ? table_of_zeros(grown.capacity * sizeof *grown.slots)
                      : NULL;
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i] != 0)
            key_set_add(&grown, set->slots[i]);
    free(set->slots);
    *set = grown;
    return true;
}

void key_set_free(struct key_set *set)
{
    free(set->slots);
    *set = (struct key_set){0};
}
