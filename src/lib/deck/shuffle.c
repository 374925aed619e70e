#include "lib/deck/shuffle.h"

enum { REPEATS_BEFORE_LISTING = 32 };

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

static void draw_real_cards(struct shuffle *shuffle, struct hand *hand)
{
    uint8_t pile[MOST_LISTED_CARDS] = {0};
    size_t count = 0;
    for (uint8_t kind = 0; kind < shuffle->supply->kinds; kind++)
        for (unsigned copy = 0; copy < shuffle->supply->copies[kind]; copy++)
            pile[count++] = kind;
    while (hand->size < shuffle->deck->size) {
        const uint64_t place = random_below(shuffle, count);
        insert(hand, pile[place]);
        pile[place] = pile[--count];
    }
}

static void draw(struct shuffle *shuffle, struct candidate *candidate)
{
    struct hand *hand = &candidate->hand;
    hand->size = 0;
    if (!shuffle->supply->endless.is_set)
        draw_real_cards(shuffle, hand);
    while (hand->size < shuffle->deck->size)
        insert(hand, (uint32_t)random_below(shuffle, shuffle->supply->kinds));
    candidate->target_index = (uint32_t)random_below(shuffle, range_length(shuffle->deck->targets));
}

static uint64_t key_of(const struct shuffle *shuffle, const struct candidate *candidate)
{
    supply_pose(shuffle->supply, &candidate->hand, candidate->target_index, shuffle->scratch);
    return puzzle_key(shuffle->scratch);
}

/* Many at once, so that their places in a big set are fetched from memory side by side. */
static bool draw_ahead(struct shuffle *shuffle)
{
    if (!key_set_reserve(&shuffle->drawn, DRAWN_AT_ONCE))
        return false;
    for (size_t i = 0; i < DRAWN_AT_ONCE; i++) {
        draw(shuffle, &shuffle->draws[i]);
        shuffle->keys[i] = key_of(shuffle, &shuffle->draws[i]);
        key_set_prefetch(&shuffle->drawn, shuffle->keys[i]);
    }
    shuffle->unread = DRAWN_AT_ONCE;
    return true;
}

static bool list_the_rest(struct shuffle *shuffle)
{
    buffer_clear(&shuffle->listed);
    struct candidate candidate;
    supply_first_hand(shuffle->supply, &candidate.hand, shuffle->deck->size);
    do {
        for (uint64_t i = 0; i < range_length(shuffle->deck->targets); i++) {
            candidate.target_index = (uint32_t)i;
            const uint64_t key = key_of(shuffle, &candidate);
            if (!key_set_has(&shuffle->drawn, key) && !key_set_has(&shuffle->deck->excluded, key))
                buffer_add(&shuffle->listed, &candidate, sizeof candidate);
        }
    } while (!shuffle->listed.failed && supply_next_hand(shuffle->supply, &candidate.hand));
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
    while (shuffle->repeats < REPEATS_BEFORE_LISTING) {
        if (shuffle->unread == 0 && !draw_ahead(shuffle))
            return TF24_ERROR_MEMORY;
        *candidate = shuffle->draws[--shuffle->unread];
        const uint64_t key = shuffle->keys[shuffle->unread];
        const bool is_new = key_set_add(&shuffle->drawn, key);
        shuffle->repeats = is_new ? 0 : shuffle->repeats + 1;
        if (is_new && !key_set_has(&shuffle->deck->excluded, key))
            return TF24_OK;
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
