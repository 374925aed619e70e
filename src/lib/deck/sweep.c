#include "lib/deck/sweep.h"

#include "lib/deck/reach.h"
#include "lib/solver.h"

#include <math.h>
#include <stdlib.h>

enum {
    LARGEST_HAND = 8,
    KIND_BITS = 8,
    HIGHEST_CEILING = 1 << 24,
    FEWEST_TARGETS = 16, /* fewer are searched for sooner, one by one */
    MOST_HANDS = 1 << 22
};

struct entry {
    uint64_t key; /* the kinds, a byte each, so in dictionary order */
    const struct word_list *values;
};

struct level {
    size_t count;
    struct entry *entries;
    uint32_t ceiling;
};

struct member {
    struct reach reach;
    struct arena arena;
};

struct sweeper {
    struct team *team;
    const tf24_deck *deck;
    const struct supply *supply;
    sweep_sink *sink;
    void *context;
    struct rules rules;
    struct budget budget;
    size_t size; /* of the hands being worked on */
    struct level levels[LARGEST_HAND + 1];
    struct member members[];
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
    return COMPARE(*(const uint64_t *)key, ((const struct entry *)entry)->key);
}

static const struct word_list *values_of(const struct sweeper *sweeper, const struct hand *hand,
                                         unsigned chosen)
{
    const struct level *level = &sweeper->levels[__builtin_popcount(chosen)];
    const uint64_t key = key_of(hand, chosen);
    const struct entry *entry =
        bsearch(&key, level->entries, level->count, sizeof *entry, compare_key);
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

static void enter_sub_hands(const struct sweeper *sweeper, struct reach *reach,
                            const struct hand *hand)
{
    for (unsigned chosen = 1; chosen + 1 < 1U << hand->size; chosen++) {
        if (!is_usual_choice(hand, chosen))
            continue;
        const struct word_list *values = values_of(sweeper, hand, chosen);
        for (size_t i = 0; i < values->count && values->items[i] <= reach->ceiling; i++)
            reach_enter(reach, values->items[i]);
    }
}

static void enter_splits(const struct sweeper *sweeper, struct reach *reach,
                         const struct hand *hand)
{
    const unsigned all = (1U << hand->size) - 1;
    for (unsigned a = 1; a < all; a++) {
        const size_t twice_a = 2 * (size_t)__builtin_popcount(a);
        if (is_usual_choice(hand, a) &&
            (twice_a < hand->size ||
             (twice_a == hand->size && key_of(hand, a) <= key_of(hand, all - a))))
            reach_combine(reach, values_of(sweeper, hand, a), values_of(sweeper, hand, all - a));
    }
}

static tf24_error list_sub_hand(void *context, unsigned member_number, size_t item)
{
    struct sweeper *sweeper = context;
    struct member *member = &sweeper->members[member_number];
    const struct level *level = &sweeper->levels[sweeper->size];
    const struct hand hand = hand_of(level->entries[item].key, sweeper->size);
    reach_restart(&member->reach, level->ceiling);
    if (hand.size == 1)
        reach_enter(&member->reach, (uint32_t)supply_value(sweeper->supply, hand.kinds[0]));
    enter_splits(sweeper, &member->reach, &hand);
    struct word_list *values =
        arena_take(&member->arena, sizeof *values + member->reach.count * sizeof(uint32_t));
    if (!values)
        return TF24_ERROR_MEMORY;
    reach_sort(values, &member->reach);
    level->entries[item].values = values;
    return TF24_OK;
}

static tf24_error finish_hand(void *context, unsigned member, size_t item)
{
    struct sweeper *sweeper = context;
    struct reach *reach = &sweeper->members[member].reach;
    const struct level *level = &sweeper->levels[sweeper->size];
    const struct hand hand = hand_of(level->entries[item].key, sweeper->size);
    const uint32_t first_target = (uint32_t)sweeper->deck->targets.first;
    reach_restart(reach, level->ceiling);
    for (uint32_t unwanted = 0; unwanted < first_target; unwanted++)
        reach_enter(reach, unwanted);
    if (sweeper->rules.subset)
        enter_sub_hands(sweeper, reach, &hand);
    enter_splits(sweeper, reach, &hand);
    sweeper->sink(sweeper->context, member, &hand, reach->seen + first_target);
    if (member == 0)
        sweeper->team->share_done = (double)item / (double)level->count;
    return TF24_OK;
}

/* By the bound on heights in parts.c, a sub-hand makes nothing above its own cards' height, and
 * nothing above that of the target and the other cards can lead to the target. The exception is a
 * factor of zero, and for that the sum of the cards will do, which is below both. */
static double ceiling_for(const tf24_deck *deck, const struct supply *supply, size_t size)
{
    const double card = (double)supply_value(supply, (uint32_t)supply->kinds - 1) + 1;
    const double last = deck->targets.last;
    if (size == deck->size)
        return last;
    return fmin(pow(card, (double)size), (last + 1) * pow(card, (double)(deck->size - size)));
}

static double highest_ceiling(const tf24_deck *deck, const struct supply *supply)
{
    double highest = 0;
    for (size_t size = 1; size <= deck->size; size++)
        highest = fmax(highest, ceiling_for(deck, supply, size));
    return highest;
}

/* With all four operators and nothing negative given, negative steps add nothing. */
static bool suits(const struct settings *settings, const tf24_deck *deck,
                  const struct supply *supply)
{
    return !settings->tuning.plain && settings->rules.no_fractions &&
           settings->rules.operators == ALL_OPERATORS && deck->size <= LARGEST_HAND &&
           range_length(deck->targets) >= FEWEST_TARGETS && deck->targets.first >= 0 &&
           supply->kinds <= 1 << KIND_BITS && supply_value(supply, 0) > 0 &&
           supply_count_hands(supply, deck->size) <= MOST_HANDS &&
           highest_ceiling(deck, supply) <= HIGHEST_CEILING;
}

static tf24_error run_level(struct sweeper *sweeper)
{
    struct level *level = &sweeper->levels[sweeper->size];
    level->ceiling = (uint32_t)ceiling_for(sweeper->deck, sweeper->supply, sweeper->size);
    level->count = (size_t)supply_count_hands(sweeper->supply, sweeper->size);
    level->entries = arena_take(&sweeper->members[0].arena, level->count * sizeof(struct entry));
    if (!level->entries)
        return solver_stop(sweeper->team->leader, TF24_ERROR_MEMORY);
    struct hand hand;
    supply_first_hand(sweeper->supply, &hand, sweeper->size);
    for (size_t i = 0; i < level->count; i++, supply_next_hand(sweeper->supply, &hand))
        level->entries[i].key = key_of(&hand, ~0U);
    const bool is_last = sweeper->size == sweeper->deck->size;
    return team_run(sweeper->team, level->count, is_last ? finish_hand : list_sub_hand, sweeper);
}

tf24_error sweep(struct team *team, const tf24_deck *deck, const struct supply *supply,
                 sweep_sink *sink, void *context, bool *swept)
{
    const struct settings *settings = &team->leader->settings;
    *swept = false;
    if (!suits(settings, deck, supply))
        return TF24_OK;
    struct sweeper *sweeper = malloc(sizeof *sweeper + team->size * sizeof(struct member));
    if (!sweeper)
        return solver_stop(team->leader, TF24_ERROR_MEMORY);
    *sweeper = (struct sweeper){.team = team,
                                .deck = deck,
                                .supply = supply,
                                .sink = sink,
                                .context = context,
                                .rules = settings->rules,
                                .budget.limit = settings->memory};
    tf24_error error = TF24_OK;
    for (struct member *member = sweeper->members; member < sweeper->members + team->size;
         member++) {
        member->arena = (struct arena){.budget = &sweeper->budget};
        if (!reach_init(&member->reach, &sweeper->rules, (uint32_t)highest_ceiling(deck, supply)))
            error = solver_stop(team->leader, TF24_ERROR_MEMORY);
    }
    for (sweeper->size = 1; sweeper->size <= deck->size && !error; sweeper->size++)
        error = run_level(sweeper);
    *swept = !error;
    if (error == TF24_ERROR_MEMORY && sweeper->budget.reached)
        error = TF24_OK;
    for (struct member *member = sweeper->members; member < sweeper->members + team->size;
         member++) {
        reach_free(&member->reach);
        arena_free(&member->arena);
    }
    free(sweeper);
    return error;
}
