#include "lib/game/supply.h"

enum { SUITS = 4, SMALL_TILE_COPIES = 2, LARGE_STEP = 25 };

static void add_cards(struct supply *supply, int32_t value, unsigned copies)
{
    if (supply->kinds == 0 || supply->values[supply->kinds - 1] != value)
        supply->values[supply->kinds++] = value;
    supply->copies[supply->kinds - 1] += copies;
}

void supply_fill(struct supply *supply, tf24_deck_kind kind, const struct rules *rules)
{
    supply->is_ordered = rules->ordered;
    if (supply->endless.is_set) {
        supply->kinds = range_length(supply->endless);
    } else if (kind == TF24_DECK_CARDS) {
        for (int32_t rank = 1; rank <= HIGHEST_RANK; rank++)
            add_cards(supply, rules->faces_are_ten ? SMALLER(rank, TEN) : rank, SUITS);
    } else {
        for (int32_t tile = 1; tile <= TEN; tile++)
            add_cards(supply, tile, SMALL_TILE_COPIES);
        for (int32_t tile = 1; tile <= LARGE_TILES; tile++)
            add_cards(supply, tile * LARGE_STEP, 1);
    }
}

int32_t supply_value(const struct supply *supply, uint32_t kind)
{
    return supply->endless.is_set ? range_at(supply->endless, kind) : supply->values[kind];
}

static unsigned copies_of(const struct supply *supply, uint64_t kind)
{
    return supply->endless.is_set ? TF24_MAX_NUMBERS : supply->copies[kind];
}

/* Fills the hand from the place on with the lowest cards of this kind and above, if it can. */
static bool fill(const struct supply *supply, struct hand *hand, size_t place, uint64_t kind)
{
    for (; kind < supply->kinds && place < hand->size; kind++)
        for (unsigned copy = 0; copy < copies_of(supply, kind) && place < hand->size; copy++)
            hand->kinds[place++] = (uint32_t)kind;
    return place == hand->size;
}

void supply_first_hand(const struct supply *supply, struct hand *hand, size_t size)
{
    *hand = (struct hand){.size = size};
    fill(supply, hand, 0, 0);
}

bool supply_next_hand(const struct supply *supply, struct hand *hand)
{
    for (size_t place = hand->size; place-- > 0;)
        if (fill(supply, hand, place, (uint64_t)hand->kinds[place] + 1))
            return true;
    return false;
}

bool supply_deals_hand(const struct supply *supply, const struct hand *hand)
{
    int32_t large = 0;
    for (size_t i = 0; i < hand->size && supply->large.is_set; i++)
        large += supply_value(supply, hand->kinds[i]) > TEN;
    return !supply->large.is_set || large == supply->large.first;
}

static void swap_cards(struct hand *hand, size_t a, size_t b)
{
    const uint32_t kind = hand->kinds[a];
    hand->kinds[a] = hand->kinds[b];
    hand->kinds[b] = kind;
}

/* In dictionary order. After the last, the hand is sorted again and this returns false. */
static bool next_order(struct hand *hand)
{
    size_t start = hand->size - 1;
    while (start > 0 && hand->kinds[start - 1] >= hand->kinds[start])
        start--;
    for (size_t low = start, high = hand->size - 1; low < high; low++, high--)
        swap_cards(hand, low, high);
    size_t next = start;
    while (start > 0 && hand->kinds[next] <= hand->kinds[start - 1])
        next++;
    if (start > 0)
        swap_cards(hand, start - 1, next);
    return start > 0;
}

bool supply_next_dealt_hand(const struct supply *supply, struct hand *hand)
{
    if (supply->is_ordered && next_order(hand))
        return true;
    while (supply_next_hand(supply, hand))
        if (supply_deals_hand(supply, hand))
            return true;
    return false;
}

void supply_first_dealt_hand(const struct supply *supply, struct hand *hand)
{
    supply_first_hand(supply, hand, supply->size);
    while (!supply_deals_hand(supply, hand) && supply_next_hand(supply, hand))
        continue;
}

static uint64_t count_ordered_deals(const struct supply *supply, const struct hand *hand)
{
    unsigned taken[MOST_LISTED_KINDS] = {0};
    uint64_t deals = 1;
    for (size_t i = 0; i < hand->size && !supply->endless.is_set; i++)
        deals *= supply->copies[hand->kinds[i]] - taken[hand->kinds[i]]++;
    return deals;
}

double supply_count_hands(const struct supply *supply, size_t size)
{
    double hands[TF24_MAX_NUMBERS + 1] = {1}; /* of each size */
    if (supply->endless.is_set) {
        for (size_t i = 1; i <= size; i++)
            hands[i] = hands[i - 1] * (double)(supply->kinds + i - 1) / (double)i;
        return hands[size];
    }
    for (size_t kind = 0; kind < supply->kinds; kind++)
        for (size_t i = size; i > 0; i--)
            for (size_t taken = 1; taken <= SMALLER(i, supply->copies[kind]); taken++)
                hands[i] += hands[i - taken];
    return hands[size];
}

uint64_t supply_count_deals(const struct supply *supply, const struct hand *hand)
{
    if (supply->is_ordered)
        return count_ordered_deals(supply, hand);
    uint64_t deals = 1;
    uint64_t earlier_copies = 0;
    for (size_t i = 0; i < hand->size; i++) {
        earlier_copies = i > 0 && hand->kinds[i] == hand->kinds[i - 1] ? earlier_copies + 1 : 0;
        const uint64_t choices =
            supply->endless.is_set ? i + 1 : supply->copies[hand->kinds[i]] - earlier_copies;
        deals = deals * choices / (earlier_copies + 1);
    }
    return deals;
}

static bool range_holds(struct range range, mpq_srcptr number)
{
    int64_t word = 0;
    return rational_to_word(&word, number, INT64_MAX) && word >= range.first && word <= range.last;
}

bool supply_holds(const struct supply *supply, const struct puzzle *puzzle)
{
    unsigned taken[MOST_LISTED_KINDS] = {0};
    size_t drawn = 0;
    int32_t large = 0;
    for (const struct card *card = puzzle->cards; card < puzzle->cards + puzzle->size; card++) {
        large += mpq_cmp_ui(card->value, TEN, 1) > 0;
        drawn += supply->endless.is_set && range_holds(supply->endless, card->value);
        for (size_t kind = 0; !supply->endless.is_set && kind < supply->kinds; kind++)
            drawn += mpq_cmp_si(card->value, supply->values[kind], 1) == 0 &&
                     taken[kind]++ < supply->copies[kind];
    }
    return puzzle->size == supply->size && drawn == puzzle->size &&
           (!supply->large.is_set || large == supply->large.first) &&
           (!supply->targets.is_set || range_holds(supply->targets, puzzle_target(puzzle)));
}

static inline void set_whole(mpq_ptr number, int32_t whole)
{
    if (whole < 0)
        mpq_set_si(number, whole, 1);
    else
        rational_set_whole(number, (unsigned long)whole);
}

void supply_pose(const struct supply *supply, const struct hand *hand, uint64_t target_index,
                 struct puzzle *puzzle)
{
    puzzle_clear_hand(puzzle);
    for (size_t i = 0; i < hand->size; i++) {
        set_whole(puzzle->cards[i].value, supply_value(supply, hand->kinds[i]));
        puzzle->cards[i].spelling = SPELLED_WHOLE;
    }
    puzzle->size = hand->size;
    puzzle->has_own_target = supply->targets.is_set;
    set_whole(puzzle->own_target, range_at(supply->targets, target_index));
}
