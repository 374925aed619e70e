#include "lib/engine/forward/sweep.h"

#include "lib/engine/forward/whole_set.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    LARGEST_HAND = 8,
    KIND_BITS = 8,
    HIGHEST_CEILING = 1 << 28,
    MOST_HANDS = 1 << 22,
    SMALL_SET_BYTES = 2 << 20,
    HEADROOM = 8 /* over the highest target or card, where the search will follow anyway */
};

struct listed_hand {
    uint64_t key;                   /* the kinds, a byte each, so in dictionary order */
    const struct word_list *values; /* NULL if there was no room to keep them */
};

struct hands_of_size {
    size_t count;
    struct listed_hand *entries;
    uint32_t ceiling;
};

struct sweep_thread {
    struct whole_set set;
    struct arena kept;
    struct arena scratch;
    const struct word_list *lists[1 << LARGEST_HAND]; /* of the present hand's choices of cards */
};

struct sweep {
    const struct card_counts *counts;
    struct rules rules;
    bool is_complete;
    struct budget for_keeping;
    struct budget for_working; /* has no limit: it holds the lists of one hand for each thread */
    size_t size;               /* of the hands being worked on */
    struct hands_of_size by_size[LARGEST_HAND + 1];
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

/* Whether, of equal cards, the choice takes the first ones. Other choices only repeat these. */
static bool takes_first_of_equals(const struct hand *hand, unsigned chosen)
{
    for (size_t i = 1; i < hand->size; i++)
        if (hand->kinds[i] == hand->kinds[i - 1] && (chosen >> (i - 1) & 3) == 2)
            return false;
    return true;
}

static const struct word_list *values_of(const struct sweep *sweep, struct sweep_thread *thread,
                                         const struct hand *hand, unsigned chosen);

/* The cards of the hand that are not chosen, moved to the first of any equal cards. */
static unsigned other_cards(const struct hand *hand, unsigned all, unsigned chosen)
{
    unsigned rest = all - chosen;
    for (size_t i = 1; i < hand->size; i++) {
        if (hand->kinds[i] == hand->kinds[i - 1] && (rest >> (i - 1) & 3) == 2) {
            rest -= 1U << (i - 1);
            i = 0;
        }
    }
    return rest;
}

/* Lists every sub-hand first, as that too may need the set. */
static bool prepare_set(const struct sweep *sweep, struct sweep_thread *thread,
                        const struct hand *hand, unsigned all)
{
    for (unsigned chosen = (all - 1) & all; chosen; chosen = (chosen - 1) & all)
        if (takes_first_of_equals(hand, chosen) && !values_of(sweep, thread, hand, chosen))
            return false;
    whole_set_restart(&thread->set, sweep->by_size[__builtin_popcount(all)].ceiling);
    return true;
}

static void enter_splits(struct sweep_thread *thread, const struct hand *hand, unsigned all)
{
    const int size = __builtin_popcount(all);
    for (unsigned a = 1; a < all; a++) {
        const int twice_a = 2 * __builtin_popcount(a);
        if (a & ~all || twice_a > size || !takes_first_of_equals(hand, a))
            continue;
        const unsigned b = other_cards(hand, all, a);
        if (twice_a < size || a <= b)
            whole_set_combine(&thread->set, thread->lists[a], thread->lists[b]);
    }
}

static bool fill_set(const struct sweep *sweep, struct sweep_thread *thread,
                     const struct hand *hand, unsigned all)
{
    if (!prepare_set(sweep, thread, hand, all))
        return false;
    if (__builtin_popcount(all) == 1)
        whole_set_enter(&thread->set, (uint32_t)card_counts_value(sweep->counts,
                                                                  hand->kinds[__builtin_ctz(all)]));
    enter_splits(thread, hand, all);
    return !thread->set.found.failed;
}

static const struct word_list *values_of(const struct sweep *sweep, struct sweep_thread *thread,
                                         const struct hand *hand, unsigned chosen)
{
    if (thread->lists[chosen])
        return thread->lists[chosen];
    const struct hands_of_size *hands = &sweep->by_size[__builtin_popcount(chosen)];
    const uint64_t key = key_of(hand, chosen);
    const struct listed_hand *entry =
        hands->entries ? bsearch(&key, hands->entries, hands->count, sizeof *entry, compare_key)
                       : NULL;
    if (entry && entry->values)
        thread->lists[chosen] = entry->values;
    else if (fill_set(sweep, thread, hand, chosen))
        thread->lists[chosen] = whole_set_list(&thread->set, &thread->scratch);
    return thread->lists[chosen];
}

static void forget_hand(struct sweep_thread *thread, const struct hand *next)
{
    memset(thread->lists, 0, sizeof(struct word_list *) << next->size);
    arena_reset(&thread->scratch);
}

tf24_error sweep_list_hand(void *context, unsigned thread_number, size_t index)
{
    struct sweep *sweep = context;
    struct sweep_thread *thread = &sweep->threads[thread_number];
    struct listed_hand *entry = &sweep->by_size[sweep->size].entries[index];
    const struct hand hand = hand_of(entry->key, sweep->size);
    if (sweep->for_keeping.reached)
        return TF24_OK;
    forget_hand(thread, &hand);
    if (!fill_set(sweep, thread, &hand, (1U << hand.size) - 1))
        return TF24_ERROR_MEMORY;
    entry->values = whole_set_list(&thread->set, &thread->kept);
    return entry->values || sweep->for_keeping.reached ? TF24_OK : TF24_ERROR_MEMORY;
}

bool sweep_finish_hand(struct sweep *sweep, unsigned thread_number, const struct hand *hand,
                       bool *reached)
{
    struct sweep_thread *thread = &sweep->threads[thread_number];
    struct whole_set *set = &thread->set;
    const struct range targets = sweep->counts->targets;
    const unsigned all = (1U << hand->size) - 1;
    forget_hand(thread, hand);
    if (!prepare_set(sweep, thread, hand, all))
        return false;
    whole_set_raise_floor(set, (uint32_t)LARGER(targets.first, 0));
    for (unsigned chosen = 1; chosen < all && sweep->rules.subset; chosen++)
        for (size_t i = 0; thread->lists[chosen] && i < thread->lists[chosen]->count &&
                           thread->lists[chosen]->items[i] <= set->ceiling;
             i++)
            whole_set_enter(set, thread->lists[chosen]->items[i]);
    enter_splits(thread, hand, all);
    for (int32_t target = targets.first; target <= targets.last; target++)
        reached[target - targets.first] = target >= 0 && whole_set_has(set, (uint32_t)target);
    return !set->found.failed;
}

/* The greatest height, as height.h has it, of so many cards of the deck. */
static double height_of(const struct card_counts *counts, size_t size)
{
    double height = 1;
    for (uint32_t kind = (uint32_t)counts->kinds; size > 0 && kind-- > 0;)
        for (unsigned copy = 0; size > 0 && (counts->numbers.is_set || copy < counts->copies[kind]);
             copy++, size--)
            height *= card_counts_value(counts, kind) + 1.0;
    return height;
}

/* A sub-hand makes nothing above its own cards' height, and nothing above that of the target and
 * the other cards can lead to the target. The exception is a factor of zero, and for that a value
 * no greater than the sum of the cards will do, which is below both. */
static double sound_ceiling(const struct card_counts *counts, size_t size)
{
    const double last = LARGER(counts->targets.last, (int32_t)LARGEST_HAND);
    return fmin(height_of(counts, size), (last + 1) * height_of(counts, counts->size - size));
}

static bool rules_need_only_whole_steps(const struct rules *rules)
{
    const bool needs_negatives =
        !rules->no_negatives && rules->operators & TF24_SUBTRACT && !(rules->operators & TF24_ADD);
    return (rules->no_fractions || !(rules->operators & TF24_DIVIDE)) && !needs_negatives;
}

/* Returns the highest. */
static uint32_t set_ceilings(struct sweep *sweep, size_t memory_of_thread)
{
    const struct card_counts *counts = sweep->counts;
    const double modest = (double)HEADROOM * fmax(counts->targets.last, height_of(counts, 1));
    const double affordable = fmin((double)memory_of_thread * CHAR_BIT, (double)HIGHEST_CEILING);
    const double most =
        rules_need_only_whole_steps(&sweep->rules) ? affordable : fmin(modest, affordable);
    uint32_t highest = sweep->by_size[counts->size].ceiling = (uint32_t)counts->targets.last;
    sweep->is_complete = rules_need_only_whole_steps(&sweep->rules);
    for (size_t size = 1; size < counts->size; size++) {
        sweep->is_complete &= sound_ceiling(counts, size) <= most;
        sweep->by_size[size].ceiling = (uint32_t)fmin(sound_ceiling(counts, size), most);
        highest = LARGER(highest, sweep->by_size[size].ceiling);
    }
    return highest;
}

bool sweep_is_sound_for(const struct rules *rules, const struct card_counts *counts)
{
    return rules_are_arithmetic(rules) && rules->max == 0 && counts->targets.is_set &&
           counts->targets.last >= 0 && card_counts_value(counts, 0) >= 0;
}

bool sweep_can_hold(const struct card_counts *counts)
{
    return counts->size <= LARGEST_HAND && counts->kinds <= 1 << KIND_BITS &&
           card_counts_total_hands(counts, counts->size - 1) <= (double)MOST_HANDS &&
           counts->targets.last <= HIGHEST_CEILING;
}

bool sweep_is_complete(const struct sweep *sweep)
{
    return sweep->is_complete;
}

size_t sweep_next_size(struct sweep *sweep)
{
    if (++sweep->size >= sweep->counts->size)
        return 0;
    struct hands_of_size *hands = &sweep->by_size[sweep->size];
    hands->count = (size_t)card_counts_total_hands(sweep->counts, sweep->size);
    hands->entries = arena_take(&sweep->threads[0].kept, hands->count * sizeof *hands->entries);
    if (!hands->entries)
        return 0;
    struct hand hand;
    card_counts_first_hand(sweep->counts, &hand, sweep->size);
    for (size_t i = 0; i < hands->count; i++, card_counts_next_hand(sweep->counts, &hand))
        hands->entries[i] = (struct listed_hand){key_of(&hand, ~0U), NULL};
    return hands->count;
}

/* The sets take a quarter of the memory at most, and the lists that are kept take half. */
struct sweep *sweep_new(const struct rules *rules, const struct card_counts *counts,
                        unsigned threads, size_t memory)
{
    struct sweep *sweep = calloc(1, sizeof *sweep + threads * sizeof *sweep->threads);
    if (!sweep)
        return NULL;
    *sweep = (struct sweep){.counts = counts,
                            .rules = *rules,
                            .for_keeping.limit = memory / 2,
                            .for_working.limit = SIZE_MAX};
    const uint32_t highest = set_ceilings(sweep, LARGER(memory / 4 / threads, SMALL_SET_BYTES));
    while (sweep->thread_count < threads) {
        struct sweep_thread *thread = &sweep->threads[sweep->thread_count++];
        thread->kept.budget = &sweep->for_keeping;
        thread->scratch.budget = &sweep->for_working;
        if (!whole_set_init(&thread->set, &sweep->rules, highest)) {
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
        arena_free(&sweep->threads[i].kept);
        arena_free(&sweep->threads[i].scratch);
    }
    free(sweep);
}
