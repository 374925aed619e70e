#include "lib/search/parts.h"

#include "lib/search/worker.h"

#include <string.h>

/* Below this, a part is searched sooner than its height is worked out. */
enum { SMALLEST_BOUNDED_HAND = 6, SMALLEST_BOUNDED_PART = 4 };

static size_t count_equal_cards(const struct search *search, size_t first)
{
    size_t end = first + 1;
    while (end < search->size && mpq_equal(search->cards[first].value, search->cards[end].value))
        end++;
    return end - first;
}

static void order_by_size(struct search *search)
{
    size_t starts[TF24_MAX_NUMBERS + 2] = {0};
    for (size_t i = 0; i < search->part_count; i++)
        starts[search->parts[i].size + 1]++;
    for (size_t size = 1; size <= search->size; size++)
        starts[size] += starts[size - 1];
    for (size_t i = 0; i < search->part_count; i++)
        search->by_size[starts[search->parts[i].size]++] = &search->parts[i];
}

/* A part's index is a mixed-radix number with a digit for each value: how many it holds. */
bool parts_create(struct search *search)
{
    size_t copies[TF24_MAX_NUMBERS] = {0};
    size_t count = 1;
    for (size_t card = 0; card < search->size; card += copies[card]) {
        copies[card] = count_equal_cards(search, card);
        count *= copies[card] + 1;
    }
    struct part *parts = worker_take(&search->main, count * sizeof *parts);
    search->by_size = worker_take(&search->main, count * sizeof(struct part *));
    if (!parts || !search->by_size)
        return false;

    memset(parts, 0, count * sizeof *parts);
    size_t filled = 1;
    for (size_t card = 0; card < search->size; card += copies[card]) {
        const size_t stride = filled;
        for (size_t copy = 0; copy < copies[card]; copy++) {
            for (size_t i = 0; i < stride; i++, filled++) {
                parts[filled].cards = parts[filled - stride].cards | 1U << (card + copy);
                parts[filled].size = parts[filled - stride].size + 1;
            }
        }
    }
    search->parts = parts;
    search->part_count = count;
    order_by_size(search);
    return true;
}

/* Give p/q the height |p| + q. No step has a greater height than its operands' product. */
static mpq_srcptr find_height(struct worker *worker, const struct part *part)
{
    const struct search *search = worker->search;
    if (search->size < SMALLEST_BOUNDED_HAND || part->size < SMALLEST_BOUNDED_PART ||
        search->settings->tuning.plain)
        return NULL;
    mpz_ptr product = mpq_numref(worker->spare);
    mpz_ptr factor = mpq_denref(worker->spare);
    mpz_set_ui(product, 1);
    for (unsigned cards = part->cards; cards;) {
        const mpq_srcptr card = search->cards[cards_take(&cards)].value;
        mpz_abs(factor, mpq_numref(card));
        mpz_add(factor, factor, mpq_denref(card));
        mpz_mul(product, product, factor);
    }
    mpz_set_ui(factor, 1);
    return worker_copy(worker, worker->spare);
}

/* Of two equal halves, side a is the one with the smallest card that they do not share. */
static bool is_side_a(const struct part *a, const struct part *b)
{
    const unsigned differing = a->cards ^ b->cards;
    return a->size < b->size || differing == 0 || (a->cards & differing & -differing) != 0;
}

static struct splits *find_splits(struct worker *worker, struct part *part)
{
    const struct search *search = worker->search;
    const size_t most = SMALLER((size_t)1 << part->size, search->part_count) / 2;
    struct splits *splits = worker_take(worker, sizeof *splits + most * sizeof(struct split));
    if (!splits)
        return NULL;
    splits->height = find_height(worker, part);
    splits->count = 0;
    for (size_t i = 1; 2 * search->by_size[i]->size <= part->size; i++) {
        struct part *a = search->by_size[i];
        if (a->cards & ~part->cards)
            continue;
        struct part *b = &search->parts[part - a];
        if (is_side_a(a, b))
            splits->items[splits->count++] = (struct split){a, b};
    }
    return splits;
}

const struct splits *part_splits(struct worker *worker, struct part *part)
{
    const struct splits *splits = atomic_load_explicit(&part->splits, memory_order_acquire);
    if (!splits) {
        splits = find_splits(worker, part);
        if (worker->error)
            return NULL;
        atomic_store_explicit(&part->splits, splits, memory_order_release);
    }
    return splits;
}
