#include "lib/engine/workspace/parts.h"

static size_t count_equal_cards(const struct workspace *workspace, size_t first)
{
    size_t end = first + 1;
    const unsigned results = workspace->question->results;
    while (end < workspace->size && !workspace->plan.rules.ordered &&
           (results >> first & 1) == (results >> end & 1) &&
           rational_equal(workspace->cards[first].value, workspace->cards[end].value))
        end++;
    return end - first;
}

static void start_attempt(struct workspace *workspace)
{
    const struct question *question = workspace->question;
    assert(workspace->limits.budget.used == 0);
    atomic_init(&workspace->limits.budget.reached, false);
    workspace->limits.share_done = 0;
    workspace->main.keep = question->keep;
    workspace->size = question->size;
    for (size_t i = 0; i < question->size; i++)
        workspace->cards[i] =
            (struct expression){.value = question->cards[i], .branch = i, .numbers = 1};
}

static void order_by_size(struct workspace *workspace)
{
    size_t starts[TF24_MAX_NUMBERS + 2] = {0};
    for (size_t i = 0; i < workspace->part_count; i++)
        starts[workspace->parts[i].size + 1]++;
    for (size_t size = 1; size <= workspace->size; size++)
        starts[size] += starts[size - 1];
    for (size_t i = 0; i < workspace->part_count; i++)
        workspace->by_size[starts[workspace->parts[i].size]++] = &workspace->parts[i];
}

/* A part's index is a mixed-radix number with a digit for each value: how many it holds. */
bool parts_create(struct workspace *workspace)
{
    start_attempt(workspace);
    size_t copies[TF24_MAX_NUMBERS] = {0};
    size_t count = 1;
    for (size_t card = 0; card < workspace->size; card += copies[card]) {
        copies[card] = count_equal_cards(workspace, card);
        count *= copies[card] + 1;
    }
    struct part *parts = context_allocate_zeros(&workspace->main, count * sizeof *parts);
    workspace->by_size = context_allocate(&workspace->main, count * sizeof(struct part *));
    if (!parts || !workspace->by_size)
        return false;

    size_t filled = 1;
    for (size_t card = 0; card < workspace->size; card += copies[card]) {
        const size_t stride = filled;
        for (size_t copy = 0; copy < copies[card]; copy++) {
            workspace->card_parts[card + copy] = stride;
            for (size_t i = 0; i < stride; i++, filled++) {
                parts[filled].index = filled;
                parts[filled].cards = parts[filled - stride].cards | 1U << (card + copy);
                parts[filled].size = parts[filled - stride].size + 1;
            }
        }
    }
    workspace->parts = parts;
    workspace->part_count = count;
    order_by_size(workspace);
    return true;
}

/* If the two sides have the same size, side a is the one with the smallest card that they do not
 * share. */
static bool is_side_a(const struct part *a, const struct part *b)
{
    const unsigned differing = a->cards ^ b->cards;
    return a->size < b->size || differing == 0 || (a->cards & differing & -differing) != 0;
}

const struct splits *part_find_splits(struct search_context *context, struct part *part)
{
    const struct workspace *workspace = context->workspace;
    const size_t most = workspace->plan.splits != SPLITS_ALL
                            ? part->size
                            : SMALLER((size_t)1 << part->size, workspace->part_count) / 2;
    struct splits *splits = context_allocate(context, sizeof *splits + most * sizeof(struct split));
    if (!splits)
        return NULL;
    splits->count = 0;
    const bool is_ordered = workspace->plan.rules.ordered;
    for (unsigned rest = part->cards; is_ordered && (bits_take(&rest), rest);)
        splits->items[splits->count++] =
            (struct split){&workspace->parts[part->cards - rest], &workspace->parts[rest]};
    for (size_t i = 1; !is_ordered && 2 * workspace->by_size[i]->size <= part->size; i++) {
        struct part *a = workspace->by_size[i];
        if (workspace->plan.splits != SPLITS_ALL &&
            (a->size > 1 || (workspace->plan.splits == SPLITS_OF_FIRST_CARD && splits->count > 0)))
            break;
        if (a->cards & ~part->cards)
            continue;
        struct part *b = &workspace->parts[part->index - a->index];
        assert(a->size + b->size == part->size);
        if (is_side_a(a, b))
            splits->items[splits->count++] = (struct split){a, b};
    }
    atomic_store_explicit(&part->splits, splits, memory_order_release);
    return splits;
}

void part_visit_numerals(const struct workspace *workspace, const struct part *part,
                         numeral_visitor *visit, void *data)
{
    const struct question *question = workspace->question;
    const int first = __builtin_ctz(part->cards);
    if (part->size == 1)
        visit(data, (numeral)first, question->cards[first]);
    if (!(part->cards & question->results))
        numerals_visit(part->cards, question->cards, &workspace->plan.rules, visit, data);
}
