#include "lib/deck/shuffle.h"

enum { REPEATS_BEFORE_LISTING = 32, EXCLUDED_HANDS_BEFORE_LISTING = 1 << 20 };

/* SplitMix64. */
static uint64_t random_word(struct shuffle *shuffle)
{
    shuffle->random_state += GOLDEN_RATIO_64;
    return scramble(shuffle->random_state);
}

/* The bias is at most bound / 2^64. */
static uint64_t random_below(struct shuffle *shuffle, uint64_t bound)
{
    return multiply_high(random_word(shuffle), bound);
}

static void insert(struct hand *hand, uint32_t kind)
{
    size_t place = hand->size++;
    for (; place > 0 && hand->kinds[place - 1] > kind; place--)
        hand->kinds[place] = hand->kinds[place - 1];
    hand->kinds[place] = kind;
}

static void draw_real_cards(struct shuffle *shuffle, struct hand *hand, uint8_t first_kind,
                            uint64_t kinds, size_t size)
{
    uint8_t pile[MOST_LISTED_CARDS] = {0};
    size_t count = 0;
    for (uint64_t kind = first_kind; kind < kinds; kind++)
        for (unsigned copy = 0; copy < shuffle->supply->copies[kind]; copy++)
            pile[count++] = (uint8_t)kind;
    while (hand->size < size) {
        const uint64_t place = random_below(shuffle, count);
        insert(hand, pile[place]);
        pile[place] = pile[--count];
    }
}

static void put_in_random_order(struct shuffle *shuffle, struct hand *hand)
{
    for (size_t count = hand->size; count > 1; count--) {
        const uint64_t place = random_below(shuffle, count);
        const uint32_t kind = hand->kinds[place];
        hand->kinds[place] = hand->kinds[count - 1];
        hand->kinds[count - 1] = kind;
    }
}

static void draw(struct shuffle *shuffle, struct candidate *candidate)
{
    struct hand *hand = &candidate->hand;
    hand->size = 0;
    const struct supply *supply = shuffle->supply;
    if (supply->large.is_set)
        draw_real_cards(shuffle, hand, TEN, supply->kinds, (size_t)supply->large.first);
    if (!supply->endless.is_set)
        draw_real_cards(shuffle, hand, 0, supply->large.is_set ? TEN : supply->kinds, supply->size);
    while (hand->size < shuffle->deck->size)
        insert(hand, (uint32_t)random_below(shuffle, shuffle->supply->kinds));
    if (supply->is_ordered)
        put_in_random_order(shuffle, hand);
    candidate->target_index = (uint32_t)random_below(shuffle, range_length(shuffle->deck->targets));
}

static struct keys keys_of(const struct shuffle *shuffle, const struct candidate *candidate)
{
    supply_pose(shuffle->supply, &candidate->hand, candidate->target_index, shuffle->scratch);
    struct keys keys = puzzle_keys(shuffle->scratch);
    keys.sequence = shuffle->supply->is_ordered ? keys.sequence : keys.puzzle;
    return keys;
}

/* Many at once, so that their places in a big set are fetched from memory side by side. */
static bool draw_ahead(struct shuffle *shuffle)
{
    if (!key_set_reserve(&shuffle->drawn, DRAWN_AT_ONCE))
        return false;
    for (size_t i = 0; i < DRAWN_AT_ONCE; i++) {
        draw(shuffle, &shuffle->draws[i]);
        shuffle->keys[i] = keys_of(shuffle, &shuffle->draws[i]);
        key_set_prefetch(&shuffle->drawn, shuffle->keys[i].sequence);
    }
    shuffle->unread = DRAWN_AT_ONCE;
    return true;
}

static bool list_the_rest(struct shuffle *shuffle)
{
    buffer_clear(&shuffle->listed);
    struct candidate candidate = {
        .follows_excluded =
            shuffle->deck->excluded.count + shuffle->deck->excluded_hands.count > 0};
    supply_first_dealt_hand(shuffle->supply, &candidate.hand);
    do {
        for (uint64_t i = 0; i < range_length(shuffle->deck->targets); i++) {
            candidate.target_index = (uint32_t)i;
            const struct keys keys = keys_of(shuffle, &candidate);
            if (key_set_has(&shuffle->deck->excluded_hands, keys.hand))
                break;
            if (!key_set_has(&shuffle->drawn, keys.sequence) &&
                !key_set_has(&shuffle->deck->excluded, keys.puzzle))
                buffer_add(&shuffle->listed, &candidate, sizeof candidate);
        }
    } while (!shuffle->listed.failed && supply_next_dealt_hand(shuffle->supply, &candidate.hand));
    shuffle->is_listed = !shuffle->listed.failed;
    return shuffle->is_listed;
}

static tf24_error take_listed(struct shuffle *shuffle, struct candidate *candidate)
{
    struct candidate *listed = (void *)shuffle->listed.bytes;
    const size_t count = shuffle->listed.length / sizeof *listed;
    if (count == 0)
        return TF24_ERROR_EXHAUSTED;
    const uint64_t place = random_below(shuffle, count);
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
        if (shuffle->unread == 0 && !draw_ahead(shuffle))
            return TF24_ERROR_MEMORY;
        *candidate = shuffle->draws[--shuffle->unread];
        candidate->follows_excluded = follows_excluded;
        const struct keys keys = shuffle->keys[shuffle->unread];
        /* Such a hand is not remembered with each of what may be a billion targets. */
        if (key_set_has(&deck->excluded_hands, keys.hand)) {
            shuffle->excluded_hands++;
            follows_excluded = true;
            continue;
        }
        const bool is_new = key_set_add(&shuffle->drawn, keys.sequence);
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

void shuffle_free(struct shuffle *shuffle)
{
    key_set_free(&shuffle->drawn);
    buffer_free(&shuffle->listed);
}
