#include "lib/game/card_counts.h"

enum { SUITS = 4, SMALL_TILE_COPIES = 2, LARGE_STEP = 25 };

static void add_cards(struct card_counts *counts, int32_t value, unsigned copies)
{
    if (counts->kinds == 0 || counts->values[counts->kinds - 1] != value)
        counts->values[counts->kinds++] = value;
    counts->copies[counts->kinds - 1] += copies;
}

void card_counts_fill(struct card_counts *counts, tf24_deck_kind kind, const struct rules *rules)
{
    counts->is_ordered = rules->ordered;
    if (counts->numbers.is_set) {
        counts->kinds = range_length(counts->numbers);
    } else if (kind == TF24_DECK_CARDS) {
        for (int32_t rank = 1; rank <= HIGHEST_RANK; rank++)
            add_cards(counts, rules->faces_are_ten ? SMALLER(rank, TEN) : rank, SUITS);
    } else {
        for (int32_t tile = 1; tile <= TEN; tile++)
            add_cards(counts, tile, SMALL_TILE_COPIES);
        for (int32_t tile = 1; tile <= LARGE_TILES; tile++)
            add_cards(counts, tile * LARGE_STEP, 1);
    }
}

int32_t card_counts_value(const struct card_counts *counts, uint32_t kind)
{
    return counts->numbers.is_set ? range_at(counts->numbers, kind) : counts->values[kind];
}

static unsigned copies_of(const struct card_counts *counts, uint64_t kind)
{
    return counts->numbers.is_set ? TF24_MAX_NUMBERS : counts->copies[kind];
}

/* Fills the hand from the place on with the lowest cards of this kind and above, if it can. */
static bool fill(const struct card_counts *counts, struct hand *hand, size_t place, uint64_t kind)
{
    for (; kind < counts->kinds && place < hand->size; kind++)
        for (unsigned copy = 0; copy < copies_of(counts, kind) && place < hand->size; copy++)
            hand->kinds[place++] = (uint32_t)kind;
    return place == hand->size;
}

void card_counts_first_hand(const struct card_counts *counts, struct hand *hand, size_t size)
{
    *hand = (struct hand){.size = size};
    fill(counts, hand, 0, 0);
}

bool card_counts_next_hand(const struct card_counts *counts, struct hand *hand)
{
    for (size_t place = hand->size; place-- > 0;)
        if (fill(counts, hand, place, (uint64_t)hand->kinds[place] + 1))
            return true;
    return false;
}

static bool can_be_dealt(const struct card_counts *counts, const struct hand *hand)
{
    int32_t large = 0;
    for (size_t i = 0; i < hand->size && counts->large.is_set; i++)
        large += card_counts_value(counts, hand->kinds[i]) > TEN;
    return !counts->large.is_set || large == counts->large.first;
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

bool card_counts_next_dealt_hand(const struct card_counts *counts, struct hand *hand)
{
    if (counts->is_ordered && next_order(hand))
        return true;
    while (card_counts_next_hand(counts, hand))
        if (can_be_dealt(counts, hand))
            return true;
    return false;
}

void card_counts_first_dealt_hand(const struct card_counts *counts, struct hand *hand)
{
    card_counts_first_hand(counts, hand, counts->size);
    while (!can_be_dealt(counts, hand) && card_counts_next_hand(counts, hand))
        continue;
}

static uint64_t count_ordered_deals(const struct card_counts *counts, const struct hand *hand)
{
    unsigned taken[MOST_LISTED_KINDS] = {0};
    uint64_t deals = 1;
    for (size_t i = 0; i < hand->size && !counts->numbers.is_set; i++)
        deals *= counts->copies[hand->kinds[i]] - taken[hand->kinds[i]]++;
    return deals;
}

double card_counts_total_hands(const struct card_counts *counts, size_t size)
{
    double hands[TF24_MAX_NUMBERS + 1] = {1}; /* of each size */
    if (counts->numbers.is_set) {
        for (size_t i = 1; i <= size; i++)
            hands[i] = hands[i - 1] * (double)(counts->kinds + i - 1) / (double)i;
        return hands[size];
    }
    for (size_t kind = 0; kind < counts->kinds; kind++)
        for (size_t i = size; i > 0; i--)
            for (size_t taken = 1; taken <= SMALLER(i, counts->copies[kind]); taken++)
                hands[i] += hands[i - taken];
    return hands[size];
}

uint64_t card_counts_total_deals(const struct card_counts *counts, const struct hand *hand)
{
    if (counts->is_ordered)
        return count_ordered_deals(counts, hand);
    uint64_t deals = 1;
    uint64_t earlier_copies = 0;
    for (size_t i = 0; i < hand->size; i++) {
        earlier_copies = i > 0 && hand->kinds[i] == hand->kinds[i - 1] ? earlier_copies + 1 : 0;
        const uint64_t choices =
            counts->numbers.is_set ? i + 1 : counts->copies[hand->kinds[i]] - earlier_copies;
        deals = deals * choices / (earlier_copies + 1);
    }
    return deals;
}

bool card_counts_holds(const struct card_counts *counts, const struct puzzle *puzzle)
{
    unsigned taken[MOST_LISTED_KINDS] = {0};
    size_t drawn = 0;
    int32_t large = 0;
    for (const struct card *card = puzzle->cards; card < puzzle->cards + puzzle->size; card++) {
        large += mpq_cmp_ui(card->value, TEN, 1) > 0;
        drawn += counts->numbers.is_set && range_holds(counts->numbers, card->value);
        for (size_t kind = 0; !counts->numbers.is_set && kind < counts->kinds; kind++)
            drawn += mpq_cmp_si(card->value, counts->values[kind], 1) == 0 &&
                     taken[kind]++ < counts->copies[kind];
    }
    return puzzle->size == counts->size && drawn == puzzle->size &&
           (!counts->large.is_set || large == counts->large.first) &&
           (!counts->targets.is_set || range_holds(counts->targets, puzzle_target(puzzle)));
}

void card_counts_set_puzzle(const struct card_counts *counts, const struct hand *hand,
                            uint64_t target_index, struct puzzle *puzzle)
{
    puzzle_clear_hand(puzzle);
    for (size_t i = 0; i < hand->size; i++) {
        mpq_set_si(puzzle->cards[i].value, card_counts_value(counts, hand->kinds[i]), 1);
        puzzle->cards[i].spelling = SPELLED_WHOLE;
    }
    puzzle->size = hand->size;
    puzzle->has_own_target = counts->targets.is_set;
    mpq_set_si(puzzle->own_target, range_at(counts->targets, target_index), 1);
}
