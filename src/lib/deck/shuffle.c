#include "lib/deck/shuffle.h"

enum {
    REPEATS_BEFORE_LISTING = 32,
    EXCLUDED_HANDS_BEFORE_LISTING = 1 << 20,
    FORGOTTEN_SHARE = 8,
    FREE_BYTES = 24 << 20 /* beside the memory for searching: enough for a million puzzles */
};

/* SplitMix64. The bias is at most bound / 2^64. */
static uint64_t random_below(uint64_t *state, uint64_t bound)
{
    *state += GOLDEN_RATIO_64;
    return multiply_high(scramble(*state), bound);
}

static void insert(struct hand *hand, uint32_t kind)
{
    /* This never stops early, so that it costs no mispredicted branches. */
    for (size_t place = 0; place < hand->size; place++) {
        const uint32_t other = hand->kinds[place];
        hand->kinds[place] = SMALLER(kind, other);
        kind = LARGER(kind, other);
    }
    hand->kinds[hand->size++] = kind;
}

static void draw_real_cards(const struct card_counts *counts, uint64_t *state, struct hand *hand,
                            uint8_t first_kind, uint64_t kinds, size_t size)
{
    uint8_t pile[MOST_LISTED_CARDS] = {0};
    size_t count = 0;
    for (uint64_t kind = first_kind; kind < kinds; kind++)
        for (unsigned copy = 0; copy < counts->copies[kind]; copy++)
            pile[count++] = (uint8_t)kind;
    while (hand->size < size) {
        const uint64_t place = random_below(state, count);
        insert(hand, pile[place]);
        pile[place] = pile[--count];
    }
}

static void put_in_random_order(uint64_t *state, struct hand *hand)
{
    for (size_t count = hand->size; count > 1; count--) {
        const uint64_t place = random_below(state, count);
        const uint32_t kind = hand->kinds[place];
        hand->kinds[place] = hand->kinds[count - 1];
        hand->kinds[count - 1] = kind;
    }
}

static void draw(const struct card_counts *counts, uint64_t *state, struct candidate *candidate)
{
    struct hand *hand = &candidate->hand;
    hand->size = 0;
    if (counts->large.is_set)
        draw_real_cards(counts, state, hand, TEN, counts->kinds, (size_t)counts->large.first);
    if (!counts->numbers.is_set)
        draw_real_cards(counts, state, hand, 0, counts->large.is_set ? TEN : counts->kinds,
                        counts->size);
    while (hand->size < counts->size)
        insert(hand, (uint32_t)random_below(state, counts->kinds));
    if (counts->is_ordered)
        put_in_random_order(state, hand);
    candidate->target_index = (uint32_t)random_below(state, range_length(counts->targets));
}

/* The shuffle tells puzzles apart by the key of their sequence. */
static struct keys keys_of_puzzle(const struct shuffle *shuffle, const struct puzzle *puzzle)
{
    struct keys keys = puzzle_keys(puzzle);
    keys.sequence = shuffle->counts->is_ordered ? keys.sequence : keys.puzzle;
    return keys;
}

static struct keys keys_of(const struct shuffle *shuffle, const struct candidate *candidate)
{
    card_counts_set_puzzle(shuffle->counts, &candidate->hand, candidate->target_index,
                           shuffle->scratch);
    return keys_of_puzzle(shuffle, shuffle->scratch);
}

static bool can_afford(const struct shuffle *shuffle, uint64_t more_bytes)
{
    return shuffle->drawn.capacity * sizeof *shuffle->drawn.slots + more_bytes <=
           (uint64_t)shuffle->memory + FREE_BYTES;
}

static bool make_room(struct shuffle *shuffle, size_t extra)
{
    const uint64_t capacity = key_set_capacity_for(&shuffle->drawn, extra);
    return capacity == shuffle->drawn.capacity ||
           (can_afford(shuffle, capacity * sizeof *shuffle->drawn.slots) &&
            key_set_reserve(&shuffle->drawn, extra));
}

static bool is_forgetful(const struct shuffle *shuffle)
{
    return shuffle->most_forgotten_draws > 0;
}

/* Puzzles are drawn in groups, and each group is read from its end. Seeds depend on that order. */
static const struct candidate *next_draw(struct shuffle *shuffle)
{
    if (shuffle->unread == 0)
        for (; shuffle->unread < DRAWN_AT_ONCE; shuffle->unread++)
            draw(shuffle->counts, &shuffle->random_state, &shuffle->draws[shuffle->unread]);
    return &shuffle->draws[--shuffle->unread];
}

static bool list_the_rest(struct shuffle *shuffle)
{
    buffer_clear(&shuffle->listed);
    struct candidate candidate = {
        .follows_excluded =
            shuffle->deck->excluded.count + shuffle->deck->excluded_hands.count > 0};
    card_counts_first_dealt_hand(shuffle->counts, &candidate.hand);
    do {
        for (uint64_t i = 0; i < range_length(shuffle->deck->targets); i++) {
            candidate.target_index = (uint32_t)i;
            const struct keys keys = keys_of(shuffle, &candidate);
            if (key_set_has(&shuffle->deck->excluded_hands, keys.hand))
                break;
            if (!key_set_has(&shuffle->drawn, keys.sequence) &&
                !key_set_has(&shuffle->deck->excluded, keys.puzzle))
                buffer_add(&shuffle->listed, &candidate, sizeof candidate);
            shuffle->listed.failed |= !can_afford(shuffle, shuffle->listed.length);
            if (shuffle->listed.failed)
                break;
        }
    } while (!shuffle->listed.failed &&
             card_counts_next_dealt_hand(shuffle->counts, &candidate.hand));
    shuffle->is_listed = !shuffle->listed.failed;
    return shuffle->is_listed;
}

static tf24_error take_listed(struct shuffle *shuffle, struct candidate *candidate)
{
    struct candidate *listed = (void *)shuffle->listed.bytes;
    const size_t count = shuffle->listed.length / sizeof *listed;
    if (count == 0)
        return TF24_ERROR_EXHAUSTED;
    const uint64_t place = random_below(&shuffle->random_state, count);
    *candidate = listed[place];
    listed[place] = listed[count - 1];
    shuffle->listed.length -= sizeof *listed;
    return TF24_OK;
}

tf24_error shuffle_next(struct shuffle *shuffle, struct candidate *candidate)
{
    const tf24_deck *deck = shuffle->deck;
    bool follows_excluded = false;
    while (shuffle->repeats < REPEATS_BEFORE_LISTING &&
           shuffle->excluded_hands < EXCLUDED_HANDS_BEFORE_LISTING) {
        if (!is_forgetful(shuffle) && !make_room(shuffle, 1))
            return TF24_ERROR_MEMORY;
        *candidate = *next_draw(shuffle);
        shuffle->draws_taken++;
        candidate->follows_excluded = follows_excluded;
        candidate->may_be_repeat = is_forgetful(shuffle);
        if (is_forgetful(shuffle) && deck->excluded.count == 0)
            return TF24_OK;
        const struct keys keys = keys_of(shuffle, candidate);
        /* An excluded hand is not remembered as drawn, since it could come with a billion
         * different targets. */
        if (key_set_has(&deck->excluded_hands, keys.hand)) {
            shuffle->excluded_hands++;
            follows_excluded = true;
            continue;
        }
        const bool is_new = is_forgetful(shuffle) || key_set_add(&shuffle->drawn, keys.sequence);
        shuffle->repeats = is_new ? 0 : shuffle->repeats + 1;
        shuffle->excluded_hands = 0;
        if (is_new && !key_set_has(&deck->excluded, keys.puzzle))
            return TF24_OK;
        follows_excluded |= is_new;
    }
    if (!shuffle->is_listed && !list_the_rest(shuffle))
        return TF24_ERROR_MEMORY;
    return take_listed(shuffle, candidate);
}

void shuffle_start(struct shuffle *shuffle, bool may_forget)
{
    const struct card_counts *counts = shuffle->counts;
    /* No puzzle is drawn more often than once in so many times. */
    double rarity = 1;
    for (size_t i = 1; i <= counts->size && counts->numbers.is_set; i++)
        rarity *= (double)counts->kinds / (double)i;
    rarity = SMALLER(LARGER(rarity, 1) * (double)range_length(counts->targets), 0x1p62);
    shuffle->random_state = shuffle->seed;
    if (may_forget && shuffle->deck->excluded_hands.count == 0)
        shuffle->most_forgotten_draws = (uint64_t)rarity / FORGOTTEN_SHARE;
}

/* What was forgotten is drawn again from the seed. */
bool shuffle_prepare(struct shuffle *shuffle, size_t candidates)
{
    const uint64_t taken = shuffle->draws_taken;
    if (!is_forgetful(shuffle) ||
        taken + candidates + shuffle->deck->excluded.count < shuffle->most_forgotten_draws)
        return true;
    if (taken > SIZE_MAX / 64 || !make_room(shuffle, (size_t)taken + 1))
        return false;
    memset(shuffle->drawn.slots, 0, shuffle->drawn.capacity * sizeof *shuffle->drawn.slots);
    shuffle->drawn.count = shuffle->unread = 0;
    shuffle->most_forgotten_draws = 0;
    shuffle->random_state = shuffle->seed;
    for (uint64_t i = 0; i < taken; i++) {
        const bool is_new =
            key_set_add(&shuffle->drawn, keys_of(shuffle, next_draw(shuffle)).sequence);
        shuffle->repeats = is_new ? 0 : shuffle->repeats + 1;
    }
    return true;
}

uint64_t shuffle_key(const struct shuffle *shuffle, const struct puzzle *puzzle)
{
    return keys_of_puzzle(shuffle, puzzle).sequence;
}

bool shuffle_keep(struct shuffle *shuffle, uint64_t key, bool *is_new)
{
    if (!make_room(shuffle, 1))
        return false;
    *is_new = key_set_add(&shuffle->drawn, key);
    return true;
}

void shuffle_free(struct shuffle *shuffle)
{
    key_set_free(&shuffle->drawn);
    buffer_free(&shuffle->listed);
}
