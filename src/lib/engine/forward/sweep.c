#include "lib/engine/forward/sweep.h"

#include "lib/engine/forward/whole_set.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_HAND = 8, KIND_BITS = 8, HIGHEST_CEILING = 1 << 24, MOST_HANDS = 1 << 22 };

struct listed_hand {
    uint64_t key; /* the kinds, a byte each, so in dictionary order */
    const struct word_list *values;
};

struct tier {
    size_t count;
    struct listed_hand *entries;
    uint32_t ceiling;
};

struct sweep_thread {
    struct whole_set set;
    struct arena arena;
};

struct sweep {
    const struct supply *supply;
    struct rules rules;
    struct budget budget;
    size_t size; /* of the hands being worked on */
    struct tier tiers[LARGEST_HAND + 1];
    unsigned thread_count;
    struct sweep_thread threads[];
};

static uint64_t key_of(const struct hand *hand, unsigned chosen)
{
    uint64_t key = 0;
    for (size_t i = 0; i < hand->size; i++)
        if (chosen >> i & 1)
            key = key << KIND_BITS | hand->kinds[i];
    return key;
}

static struct hand hand_of(uint64_t key, size_t size)
{
    struct hand hand = {.size = size};
    for (size_t i = size; i-- > 0; key >>= KIND_BITS)
        hand.kinds[i] = key % (1 << KIND_BITS);
    return hand;
}

static int compare_key(const void *key, const void *entry)
{
    return COMPARE(*(const uint64_t *)key, ((const struct listed_hand *)entry)->key);
}

static const struct word_list *values_of(const struct sweep *sweep, const struct hand *hand,
                                         unsigned chosen)
{
    const struct tier *tier = &sweep->tiers[__builtin_popcount(chosen)];
    const uint64_t key = key_of(hand, chosen);
    const struct listed_hand *entry =
        bsearch(&key, tier->entries, tier->count, sizeof *entry, compare_key);
    assert(entry && entry->values);
    return entry->values;
}

/* Whether, of equal cards, the choice takes the first ones. Any other choice repeats such a one. */
static bool is_usual_choice(const struct hand *hand, unsigned chosen)
{
    for (size_t i = 1; i < hand->size; i++)
        if (hand->kinds[i] == hand->kinds[i - 1] && (chosen >> (i - 1) & 3) == 2)
            return false;
    return true;
}

static void enter_sub_hands(const struct sweep *sweep, struct whole_set *set,
                            const struct hand *hand)
{
    for (unsigned chosen = 1; chosen + 1 < 1U << hand->size; chosen++) {
        if (!is_usual_choice(hand, chosen))
            continue;
        const struct word_list *values = values_of(sweep, hand, chosen);
        for (size_t i = 0; i < values->count && values->items[i] <= set->ceiling; i++)
            whole_set_enter(set, values->items[i]);
    }
}

static void enter_splits(const struct sweep *sweep, struct whole_set *set, const struct hand *hand)
{
    const unsigned all = (1U << hand->size) - 1;
    for (unsigned a = 1; a < all; a++) {
        const size_t twice_a = 2 * (size_t)__builtin_popcount(a);
        if (is_usual_choice(hand, a) &&
            (twice_a < hand->size ||
             (twice_a == hand->size && key_of(hand, a) <= key_of(hand, all - a))))
            whole_set_combine(set, values_of(sweep, hand, a), values_of(sweep, hand, all - a));
    }
}

tf24_error sweep_list_hand(void *context, unsigned thread, size_t index)
{
    struct sweep *sweep = context;
    struct whole_set *set = &sweep->threads[thread].set;
    const struct tier *tier = &sweep->tiers[sweep->size];
    const struct hand hand = hand_of(tier->entries[index].key, sweep->size);
    whole_set_restart(set, tier->ceiling);
    if (hand.size == 1)
        whole_set_enter(set, (uint32_t)supply_value(sweep->supply, hand.kinds[0]));
    enter_splits(sweep, set, &hand);
    struct word_list *values =
        arena_take(&sweep->threads[thread].arena, sizeof *values + set->count * sizeof(uint32_t));
    if (!values)
        return TF24_ERROR_MEMORY;
    whole_set_sort(values, set);
    tier->entries[index].values = values;
    return TF24_OK;
}

const bool *sweep_finish_hand(struct sweep *sweep, unsigned thread, size_t index, struct hand *hand)
{
    struct whole_set *set = &sweep->threads[thread].set;
    const struct tier *tier = &sweep->tiers[sweep->size];
    const uint32_t first_target = (uint32_t)sweep->supply->targets.first;
    *hand = hand_of(tier->entries[index].key, sweep->size);
    whole_set_restart(set, tier->ceiling);
    for (uint32_t unwanted = 0; unwanted < first_target; unwanted++)
        whole_set_enter(set, unwanted);
    if (sweep->rules.subset)
        enter_sub_hands(sweep, set, hand);
    enter_splits(sweep, set, hand);
    return set->seen + first_target;
}

/* By the bound in height.h, a sub-hand makes nothing above its own cards' height, and nothing above
 * that of the target and the other cards can lead to the target. The exception is a factor of zero,
 * and for that the sum of the cards will do, which is below both. */
static double ceiling_for(const struct supply *supply, size_t size)
{
    const double card = (double)supply_value(supply, (uint32_t)supply->kinds - 1) + 1;
    const double last = supply->targets.last;
    if (size == supply->size)
        return last;
    return fmin(pow(card, (double)size), (last + 1) * pow(card, (double)(supply->size - size)));
}

static double highest_ceiling(const struct supply *supply)
{
    double highest = 0;
    for (size_t size = 1; size <= supply->size; size++)
        highest = fmax(highest, ceiling_for(supply, size));
    return highest;
}

bool sweep_is_sound_for(const struct rules *rules, const struct supply *supply)
{
    return rules->no_fractions && rules->operators == ARITHMETIC && rules_are_arithmetic(rules) &&
           rules->max == 0 && supply->targets.is_set && supply->targets.first >= 0 &&
           supply_value(supply, 0) > 0;
}

bool sweep_can_hold(const struct supply *supply)
{
    return supply->size <= LARGEST_HAND && supply->kinds <= 1 << KIND_BITS &&
           supply_count_hands(supply, supply->size) <= MOST_HANDS &&
           highest_ceiling(supply) <= HIGHEST_CEILING;
}

size_t sweep_next_size(struct sweep *sweep)
{
    struct tier *tier = &sweep->tiers[++sweep->size];
    tier->ceiling = (uint32_t)ceiling_for(sweep->supply, sweep->size);
    tier->count = (size_t)supply_count_hands(sweep->supply, sweep->size);
    tier->entries = arena_take(&sweep->threads[0].arena, tier->count * sizeof *tier->entries);
    if (!tier->entries)
        return 0;
    struct hand hand;
    supply_first_hand(sweep->supply, &hand, sweep->size);
    for (size_t i = 0; i < tier->count; i++, supply_next_hand(sweep->supply, &hand))
        tier->entries[i] = (struct listed_hand){key_of(&hand, ~0U), NULL};
    return tier->count;
}

struct sweep *sweep_new(const struct rules *rules, const struct supply *supply, unsigned threads,
                        size_t memory)
{
    struct sweep *sweep = calloc(1, sizeof *sweep + threads * sizeof *sweep->threads);
    if (sweep)
        *sweep = (struct sweep){.supply = supply, .rules = *rules, .budget.limit = memory};
    while (sweep && sweep->thread_count < threads) {
        struct sweep_thread *thread = &sweep->threads[sweep->thread_count++];
        thread->arena.budget = &sweep->budget;
        if (!whole_set_init(&thread->set, &sweep->rules, (uint32_t)highest_ceiling(supply))) {
            sweep_free(sweep);
            return NULL;
        }
    }
    return sweep;
}

void sweep_free(struct sweep *sweep)
{
    for (unsigned i = 0; i < sweep->thread_count; i++) {
        whole_set_free(&sweep->threads[i].set);
        arena_free(&sweep->threads[i].arena);
    }
    free(sweep);
}

bool sweep_is_over_budget(const struct sweep *sweep)
{
    return sweep->budget.reached;
}
